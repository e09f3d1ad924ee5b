import type { ReactElement, ReactNode } from 'react';
import { useLive } from '@/components/shell/seat';
import { Stage } from '@/components/stage/Stage';
import { FIELD } from '@/game/kuvid/measures';
import { catchCount } from '@/game/kuvid/score';
import type { State } from '@/game/kuvid/state';
import { Backdrop } from '../art/Backdrop';
import { sheet } from '../art/sheet';
import { Bursts } from './Bursts';
import { paintBlastZones, paintBlockers, paintMolecules, paintPowerups } from './drops';
import { paintAim, paintShooter, paintShots } from './gun';
import { Layer } from './Layer';
import { paintRace } from './race';

/** The haze is gone after this many catches. It lifts in tenths, since each step repaints the backdrop. */
const CLEAR_AIR = 40;

const selectHaze = (state: State): { opacity: number } => ({
  opacity: Math.max(0, Math.ceil(10 * (1 - catchCount(state) / CLEAR_AIR)) / 10),
});
const selectUnit = ({ unit }: State): { unit: number } => ({ unit });

function Haze(): ReactElement {
  return (
    <div
      className="pointer-events-none absolute -inset-x-[75%] top-[30%] bottom-0 bg-linear-to-b from-transparent via-[#a3b23a]/15 via-55% to-transparent"
      style={useLive(selectHaze)}
    />
  );
}

export function Scene({ cover }: { cover?: ReactNode }): ReactElement {
  const { unit } = useLive(selectUnit);
  const backdrop = (
    <>
      <Backdrop />
      <Haze />
    </>
  );
  return (
    <Stage field={FIELD} sheet={sheet} artScale={unit} backdrop={backdrop} cover={cover}>
      <Layer paint={paintBlastZones} />
      <Layer paint={paintAim} />
      <Layer paint={paintPowerups} />
      <Layer paint={paintMolecules} />
      <Layer paint={paintBlockers} />
      <Layer paint={paintShots} />
      <Layer paint={paintShooter} />
      <Layer paint={paintRace} />
      <Bursts />
    </Stage>
  );
}
