import type { ReactElement, ReactNode } from 'react';
import { Meter, Readout } from '@/components/shell/hud/Readout';
import { FULL_HEALTH } from '@/game/kuvid/measures';
import { score } from '@/game/kuvid/score';
import { dropsLeft } from '@/game/kuvid/sky';
import type { State } from '@/game/kuvid/state';
import { useLive } from '../hooks';
import { TimeLeft } from './TimeLeft';

const selectHealth = ({ shooter }: State): { health: number } => ({ health: Math.ceil(shooter.health) });

const selectFigures = (state: State): { points: string; drops: number } => ({
  points: score(state).toFixed(2),
  drops: dropsLeft(state),
});

function Health(): ReactElement {
  const { health } = useLive(selectHealth);
  return (
    <Meter label="Health" value={health} max={FULL_HEALTH} className="max-w-64 min-w-16 flex-1">
      <div className="flex items-baseline justify-between">
        <span className="eyebrow text-[11px] compact:tracking-normal compact:normal-case">Health</span>
        <span className="font-display text-sm font-bold">{health}</span>
      </div>
      <div className="h-2.5 overflow-hidden rounded-full bg-raised compact:h-2">
        <div
          style={{ scale: `${health / FULL_HEALTH} 1` }}
          className={`h-full origin-left transition-[scale] duration-300 ${health > 30 ? 'bg-accent' : 'bg-danger'}`}
        />
      </div>
    </Meter>
  );
}

function Figures(): ReactElement {
  const { points, drops } = useLive(selectFigures);
  return (
    <>
      <Readout label="Score" value={points} className="min-w-[2.8em] text-accent" />
      <TimeLeft />
      <Readout label="Drops left" value={drops} />
    </>
  );
}

export function StatusBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="hud-panel flex flex-wrap items-center justify-between gap-x-6 py-1.5 pr-1.5 pl-4 [grid-area:bar] compact:gap-x-2 compact:p-0 compact:pl-2.5">
      <Health />
      <Figures />
      {children ?? <span />}
    </div>
  );
}
