import { memo, type ReactElement, type ReactNode } from 'react';
import { between, follow, secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Element } from '@/game/elements/elements';
import { isBare } from '@/game/outbreak/ballistics';
import { offsetOf } from '@/game/outbreak/lattice/motion';
import type { Anchor as Hook, Cell, Lattice as Frame, Molecule as Body, State } from '@/game/outbreak/state';
import type { Strain } from '@/game/outbreak/strains';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { MARKS } from '../../elements/marks';
import { CRYSTAL } from '../art/paints';
import { PIECES } from '../art/pieces';
import { useEntities, useField, useLive } from '../hooks';
import { bondsAmong } from './bonds';
import { Figure } from './Figure';
import { Bond, Molecule, useBody } from './Molecule';
import { selectLoad, useMatcher } from './Projectile';

const CABLE_LENGTHS = 7;
/** A molecule that has grown swells to its size in this long. */
const GROWING_SECONDS = 0.25;

const selectLattices = ({ lattices }: State): Frame[] => lattices;
const selectAnchors = ({ anchors }: State): Hook[] => anchors;
const selectHanging = ({ molecules }: State): Body[] => molecules.filter(({ cell }) => cell);
/** Molecules mutate and crack in place, so their looks are selected to render them again. */
const selectLooks = ({ molecules }: State): string[] =>
  molecules.flatMap(({ element, strain }) => [element, strain]);

interface HangingProps {
  lattice: Frame;
  body: Body;
  element: Element;
  strain: Strain;
  isMatch: boolean;
}

/** It stays upright as its lattice turns. */
const Hanging = memo(function Hanging({ lattice, body, ...look }: HangingProps): ReactElement {
  const field = useField();
  const hanging = useBody(body, (pose) => {
    pose.angle = -lattice.angle;
    pose.scale = body.isGrown
      ? Math.min(1, 0.4 + (secondsOf(field) - body.swayFrom / 60) / GROWING_SECONDS)
      : 1;
  });
  return (
    <Sprite ref={hanging} {...offsetOf(lattice, body.cell as Cell)}>
      <Molecule {...look} />
    </Sprite>
  );
});

interface StrutProps {
  lattice: Frame;
  from: Body;
  to: Body | Hook;
  element?: Element;
}

const Strut = memo(function Strut({ lattice, from, to, element }: StrutProps): ReactElement {
  return (
    <Sprite ref={useBody(from)}>
      <Bond
        from={offsetOf(lattice, from.cell as Cell)}
        to={offsetOf(lattice, to.cell as Cell)}
        element={element}
      />
    </Sprite>
  );
});

/** One sprite carries all of a lattice, which shudders as it drops. */
function Lattice({ lattice, children }: { lattice: Frame; children: ReactNode }): ReactElement {
  const field = useField();
  const moving = useMotion((pose) => {
    follow(pose, field, lattice);
    pose.angle = between(field, lattice.lastAngle, lattice.angle);
    if (lattice.owed > 0 && !lattice.isFixed && !prefersReducedMotion())
      pose.x += 3 * Math.sin(90 * secondsOf(field));
  });
  return <Sprite ref={moving}>{children}</Sprite>;
}

/** `isTarget`: whether a powerup is on the gun. */
const Anchor = memo(function Anchor({ hook, isTarget }: { hook: Hook; isTarget: boolean }): ReactElement {
  const field = useField();
  return (
    <Sprite ref={useBody(hook, (pose) => follow(pose, field, hook))}>
      <Figure art={PIECES.anchor} />
      {isTarget && <Sprite art={MARKS.match} size={72} tint={CRYSTAL} />}
    </Sprite>
  );
});

const Cable = memo(function Cable({ hook }: { hook: Hook }): ReactElement {
  const field = useField();
  const { span } = PIECES.cable;
  return (
    <Sprite ref={useBody(hook, (pose) => follow(pose, field, hook))}>
      {Array.from({ length: CABLE_LENGTHS }, (_, index) => (
        <Figure key={index} art={PIECES.cable} y={-(index + 0.5) * span} />
      ))}
    </Sprite>
  );
});

export function Lattices(): ReactElement {
  const { state } = useField();
  const lattices = useEntities(selectLattices);
  const anchors = useEntities(selectAnchors);
  const molecules = useEntities(selectHanging);
  useEntities(selectLooks);
  const isMatch = useMatcher();
  const { kind } = useLive(selectLoad);
  const bare = anchors.filter((each) => isBare(state, each));

  return (
    <>
      <Sprite>
        {bare.map((hook) => (
          <Cable key={hook.id} hook={hook} />
        ))}
      </Sprite>
      <Sprite>
        {lattices.map((lattice, index) => {
          const own = molecules.filter(({ cell }) => cell?.lattice === index);
          const hooked = anchors.flatMap((to) =>
            own.filter(({ bonds }) => bonds.includes(to.id)).map((from) => ({ from, to })),
          );
          return (
            <Lattice key={lattice.id} lattice={lattice}>
              <Sprite>
                {[...hooked, ...bondsAmong(own)].map((bond) => (
                  <Strut key={`${bond.from.id} ${bond.to.id}`} lattice={lattice} {...bond} />
                ))}
              </Sprite>
              <Sprite>
                {own.map((body) => (
                  <Hanging
                    key={body.id}
                    lattice={lattice}
                    body={body}
                    element={body.element}
                    strain={body.strain}
                    isMatch={isMatch(body)}
                  />
                ))}
              </Sprite>
            </Lattice>
          );
        })}
      </Sprite>
      <Sprite>
        {bare.map((hook) => (
          <Anchor key={hook.id} hook={hook} isTarget={kind === 'powerup'} />
        ))}
      </Sprite>
    </>
  );
}
