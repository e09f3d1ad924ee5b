import type { ReactElement, ReactNode } from 'react';
import { Layer } from '@/components/stage/Sprite';
import { Stage } from '@/components/stage/Stage';
import { FIELD } from '@/game/kuvid/measures';
import { catchCount } from '@/game/kuvid/score';
import type { State } from '@/game/kuvid/state';
import { Backdrop } from '../art/Backdrop';
import { sheet } from '../art/sheet';
import { useLive } from '../hooks';
import { AimLine } from './AimLine';
import { Bursts } from './Bursts';
import { BlastZones, Blockers, Molecules, Powerups, Shots } from './lists';
import { RivalPowerups } from './RivalPowerups';
import { Shooter } from './Shooter';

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
    <Stage bounds={FIELD} sheet={sheet} artScale={unit} backdrop={backdrop} cover={cover}>
      <Layer>
        <BlastZones />
      </Layer>
      <AimLine />
      <Layer>
        <Powerups />
        <Molecules />
        <Blockers />
        <Shots />
        <Shooter />
        <RivalPowerups />
      </Layer>
      <Bursts />
    </Stage>
  );
}
