import type { ReactElement } from 'react';
import { LIMITS } from '@/game/boxes/config';
import { ticksLeft } from '@/game/boxes/ending';
import { ticksToSalary } from '@/game/boxes/salary';
import type { State } from '@/game/boxes/state';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { formatSeconds } from '@/lib/formats/time';
import { useField, useLive } from '../hooks';
import { LIMIT_NAMES } from '../words';

const selectClocks = (state: State): Record<string, string> => ({
  Battle: state.running ? 'Running' : 'Stopped',
  'Salary in': `${Math.ceil(ticksToSalary(state) / TICKS_PER_SECOND)} s`,
  'Time left': formatSeconds(Math.ceil(ticksLeft(state) / TICKS_PER_SECOND)),
});

/** The match's half of the statistics. */
export function MatchFacts(): ReactElement {
  const { config } = useField().state;
  const limits = LIMITS.map((limit) => [
    LIMIT_NAMES[limit],
    config[`${limit}LimitOn`] ? String(config[`${limit}Limit`]) : 'off',
  ]);
  return (
    <dl className="flex flex-wrap justify-center gap-x-4 rounded-lg bg-night/90 px-1 text-xs leading-5 whitespace-nowrap compact:gap-x-2.5 compact:text-[11px] compact:leading-4">
      {[...Object.entries(useLive(selectClocks)), ...limits].map(([name, value]) => (
        <div key={name} className="flex gap-1">
          <dt className="text-dim">{name}</dt>
          <dd className="font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
