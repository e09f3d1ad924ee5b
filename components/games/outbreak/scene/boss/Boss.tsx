import { type ReactElement, useState } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { BEAM } from '@/game/outbreak/boss/attacks';
import type { Boss as Body, Part, State } from '@/game/outbreak/state';
import { SIGNS } from '../../art/pieces';
import { useEntities, useEvents, useField, useLive } from '../../hooks';
import { Figure } from '../Figure';
import { Seeder } from './Seeder';
import { Serpent } from './Serpent';
import { Warden } from './Warden';
import { Wreck } from './Wreck';

const SHIPS = [Seeder, Warden, Serpent];
const { span } = SIGNS.lane;

const selectParts = ({ boss }: State): Part[] => boss?.parts ?? [];
/** The parts change in place, so their damage is selected to render them again. */
const selectLook = ({ boss }: State): { element?: string; damage?: string } => ({
  element: boss?.element,
  damage: boss?.parts.map(({ hits, armour }) => hits + armour).join(),
});
const selectBeam = ({ boss }: State): { x?: number; at?: number } => ({ ...boss?.beam });

function Lane({ x, at }: { x: number; at: number }): ReactElement {
  const field = useField();
  const closing = useMotion((pose) => {
    pose.y = (260 * secondsOf(field)) % span;
    pose.alpha = 1 - (0.7 * (at - field.state.tick)) / BEAM.warningTicks;
  });
  return (
    <Sprite ref={closing} x={x}>
      {Array.from({ length: 8 }, (_, index) => (
        <Figure key={index} art={SIGNS.lane} y={(index - 0.5) * span} />
      ))}
    </Sprite>
  );
}

/** Where a beam is about to strike. */
export function BeamWarning(): ReactElement | null {
  const { x, at } = useLive(selectBeam);
  return x === undefined || at === undefined ? null : <Lane x={x} at={at} />;
}

function Ship({ boss: { ship, parts, element } }: { boss: Body }): ReactElement {
  const Hull = SHIPS[ship] ?? Seeder;
  return <Hull key={parts[0]?.id} parts={parts} element={element} />;
}

export function Boss(): ReactElement | null {
  useEntities(selectParts);
  useLive(selectLook);
  const { boss } = useField().state;
  const [beaten, setBeaten] = useState<Body>();
  useEvents((event) => {
    if (event.type === 'bossBeaten') setBeaten(event.boss);
    if (event.type === 'waveBegan') setBeaten(undefined);
  });
  if (boss) return <Ship boss={boss} />;
  return beaten ? (
    <Wreck key={beaten.parts[0]?.id} boss={beaten}>
      <Ship boss={beaten} />
    </Wreck>
  ) : null;
}
