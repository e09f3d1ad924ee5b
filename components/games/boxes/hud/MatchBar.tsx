import { Square, Swords } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { Readout } from '@/components/shell/hud/Readout';
import { KeyHint } from '@/components/shell/KeyHint';
import { LIMITS } from '@/game/boxes/config';
import { ticksLeft } from '@/game/boxes/ending';
import { ticksToSalary } from '@/game/boxes/salary';
import type { State } from '@/game/boxes/state';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { formatSeconds } from '@/lib/formats/time';
import { LIMIT_NAMES } from '../words';
import { useLive, useField } from '../hooks';

const selectClocks = (state: State): { running: boolean; salary: number; left: number } => ({
  running: state.running,
  salary: Math.ceil(ticksToSalary(state) / TICKS_PER_SECOND),
  left: Math.ceil(ticksLeft(state) / TICKS_PER_SECOND),
});

function RunButton({ running }: { running: boolean }): ReactElement {
  const Icon = running ? Square : Swords;
  return (
    <HudButton
      action="run"
      label={running ? 'Stop the battle' : 'Start the battle'}
      className={`shrink-0 justify-center gap-2 px-2.5 font-display font-bold roomy:w-30 compact:gap-1 compact:text-sm ${running ? '' : 'border-accent bg-accent text-night'}`}
    >
      <Icon className="size-4.5" fill={running ? 'currentColor' : 'none'} />
      <span className="w-9 max-sm:hidden">{running ? 'Stop' : 'Start'}</span>
      <KeyHint action="run" className="max-sm:hidden" />
    </HudButton>
  );
}

function Clocks(): ReactElement {
  const { isWatched, controls } = useField();
  const { running, salary, left } = useLive(selectClocks);
  return (
    <>
      {!isWatched && !controls.online && <RunButton running={running} />}
      <Readout
        label="Battle"
        value={running ? 'Running' : 'Stopped'}
        className={`w-[4em] max-md:text-base ${running ? 'text-accent' : 'text-warning'}`}
      />
      <Readout label="Salary in" value={`${salary} s`} className="max-md:text-base" />
      <div className="max-sm:hidden">
        <Readout label="Time left" value={formatSeconds(left)} className="w-[2.8em] max-md:text-base" />
      </div>
    </>
  );
}

function Limits(): ReactElement {
  const { config } = useField().state;
  return (
    <dl className="flex justify-center gap-x-4 text-xs whitespace-nowrap max-xl:grid max-xl:grid-cols-[auto_auto] compact:gap-x-2.5 compact:text-[11px] compact:leading-tight portrait:order-last portrait:flex! portrait:w-full portrait:flex-wrap">
      {LIMITS.map((limit) => (
        <div key={limit} className="flex gap-1">
          <dt className="text-dim">
            {LIMIT_NAMES[limit].split(' ')[0]}
            <span className="max-sm:sr-only"> limit</span>
          </dt>
          <dd className="font-bold">{config[`${limit}LimitOn`] ? config[`${limit}Limit`] : 'off'}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The match's half of the statistics, and `children`, its other buttons. */
export function MatchBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex items-center justify-between gap-x-5 gap-y-0.5 border-b border-line/60 bg-night px-3 py-1.5 compact:gap-x-1.5 compact:px-1.5 compact:py-0.5 portrait:flex-wrap">
      <Clocks />
      <Limits />
      <div className="flex gap-1.5 compact:gap-1">{children}</div>
    </div>
  );
}
