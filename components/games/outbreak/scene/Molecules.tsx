import { memo, type ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { matches } from '@/game/outbreak/atoms';
import type { Molecule as Body, State } from '@/game/outbreak/state';
import { BASE_TUNING } from '@/game/outbreak/tuning';
import { TINT } from '../../elements/palette';
import { AURAS, BALLS, CELLS, PIECES } from '../art/pieces';
import { useEntities, useField, useLive } from '../hooks';
import { Figure } from './Figure';
import { useFalling } from './hit-stop';
import { selectLoad } from './Projectile';

const MIXED_BOND = 0x7882b4;

const selectMolecules = ({ molecules }: State): Body[] => molecules;

/** `isMatch`: whether the loaded atom can take it. */
const Molecule = memo(function Molecule({ body, isMatch }: { body: Body; isMatch: boolean }): ReactElement {
  const field = useField();
  const { element, id } = body;
  const falling = useFalling(body);
  const turning = useMotion((pose) => (pose.angle = (id % 2 ? 40 : -40) * secondsOf(field) + 70 * id));
  return (
    <Sprite ref={falling} scale={field.state.tuning.moleculeRadius / BASE_TUNING.moleculeRadius}>
      {isMatch && <Figure art={AURAS[element]} />}
      <Figure ref={turning} art={CELLS[element]} alpha={isMatch ? 1 : 0.8} />
      <Sprite art={BALLS[element]} size={isMatch ? 33 : 29} />
    </Sprite>
  );
});

/** A bond within one element is in its colour, since a hit runs along it. */
const Bond = memo(function Bond({ from, to }: { from: Body; to: Body }): ReactElement {
  const falling = useFalling(from);
  const right = to.x - from.x;
  const down = to.y - from.y;
  const tint = from.element === to.element ? TINT[from.element] : MIXED_BOND;
  return (
    <Sprite ref={falling}>
      <Figure
        art={PIECES.bond}
        x={right / 2}
        y={down / 2}
        angle={(Math.atan2(right, -down) * 180) / Math.PI}
        tint={tint}
      />
    </Sprite>
  );
});

export function Molecules(): ReactElement {
  const molecules = useEntities(selectMolecules);
  const { element, kind } = useLive(selectLoad);
  const atom = { element, isWild: kind === 'wild', shields: [] };
  return (
    <>
      <Sprite>
        {molecules.flatMap((from) =>
          molecules
            .filter(({ id }) => id > from.id && from.bonds.includes(id))
            .map((to) => <Bond key={`${from.id} ${to.id}`} from={from} to={to} />),
        )}
      </Sprite>
      <Sprite>
        {molecules.map((body) => (
          <Molecule key={body.id} body={body} isMatch={kind !== 'powerup' && matches(atom, body.element)} />
        ))}
      </Sprite>
    </>
  );
}
