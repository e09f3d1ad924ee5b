import type { ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { type SpriteArt, WHITE } from '@/components/stage/sprite-art';
import { useMotion } from '@/components/stage/use-frame';
import { type Element, type Shield } from '@/game/elements/elements';
import { matches } from '@/game/outbreak/atoms';
import type { Atom, Molecule, State } from '@/game/outbreak/state';
import { SHIELD_ICONS } from '../../elements/icons';
import { MARKS } from '../../elements/marks';
import { SHIELD, TINT } from '../../elements/palette';
import { CRYSTAL } from '../art/paints';
import { BALLS, PIECES, SIGNS } from '../art/pieces';
import { useField, useLive } from '../hooks';

/** How an atom or a powerup looks. `shields` are names with spaces between. */
export type Look = { element: Element; kind: 'atom' | 'wild' | 'powerup'; shields: string };

/** Null is a powerup. */
export function lookOf(atom: Atom | null): Look {
  if (!atom) return { element: 'alpha', kind: 'powerup', shields: '' };
  return {
    element: atom.element,
    kind: atom.isWild || atom.isFragment ? 'wild' : 'atom',
    shields: atom.shields.join(' '),
  };
}

export const selectLoad = ({ isPowerupLoaded, loaded }: State): Look =>
  lookOf(isPowerupLoaded ? null : loaded);
export const selectNext = ({ isPowerupLoaded, loaded, next }: State): Look =>
  lookOf(isPowerupLoaded ? loaded : next);

/** Tells whether what is on the gun can take a molecule. */
export function useMatcher(): (molecule: Molecule) => boolean {
  const { element, kind } = useLive(selectLoad);
  return (molecule) =>
    kind !== 'powerup' && matches({ element, isWild: kind === 'wild', shields: [] }, molecule);
}

export function tintOf({ element, kind }: Look): number {
  return { atom: TINT[element], wild: WHITE, powerup: CRYSTAL }[kind];
}

export function artOf({ element, kind }: Look): SpriteArt {
  return kind === 'atom' ? BALLS[element] : PIECES[kind];
}

function Orbit({ shields, radius }: { shields: Shield[]; radius: number }): ReactElement {
  const field = useField();
  const turning = useMotion((pose) => (pose.angle = 140 * secondsOf(field)));
  return (
    <Sprite ref={turning} art={MARKS.ring} size={2 * radius} tint={SHIELD}>
      {shields.map((shield, index) => (
        <Sprite key={shield} angle={(360 * index) / shields.length}>
          <Sprite art={SHIELD_ICONS[shield]} size={0.85 * radius} y={-radius} />
        </Sprite>
      ))}
    </Sprite>
  );
}

/** An atom with its shields in orbit, or a powerup: on the gun, or in flight. */
export function Projectile({ look, size }: { look: Look; size: number }): ReactElement {
  return (
    <Sprite art={SIGNS.glow} size={2.3 * size} tint={tintOf(look)}>
      <Sprite art={artOf(look)} size={look.kind === 'powerup' ? 2 * size : size} />
      {look.shields && <Orbit shields={look.shields.split(' ') as Shield[]} radius={0.85 * size} />}
    </Sprite>
  );
}
