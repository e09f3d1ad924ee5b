import clsx from 'clsx';
import type { ReactElement } from 'react';
import { type Counter, type Progress, progressOf } from '@/game/outbreak/goals';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { LONGEST } from '@/game/outbreak/level';
import { seconds } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { useSnapshot } from '../hooks';

const NAMES: Record<Counter, string> = {
  molecules: 'Caught',
  longestChain: 'In a row',
  largestCatch: 'At once',
  bankedHits: 'Banks',
  powerups: 'Crystals',
  blockers: 'Blockers',
  boards: 'Board',
  rescues: 'Vials',
  bosses: 'Ship',
  breaches: 'At the line',
  landings: 'Landed',
  shots: 'Shots left',
  misses: 'Misses',
  blasts: 'Blasts',
};

interface Row {
  name: string;
  value: number;
  /** What it is out of, as in "3" or "at most 3". */
  of?: string;
  tone?: 'good' | 'bad';
}

function rowOf({ counter, count, bound, isLimit, holds }: Progress, state: State): Row | undefined {
  const name = NAMES[counter];
  // The field shows the line, and the ship has a bar of its own.
  if (counter === 'breaches' || counter === 'bosses') return undefined;
  if (counter === 'shots')
    return { name, value: Math.max(0, bound - count), tone: count >= bound - 1 ? 'bad' : undefined };
  if (counter === 'boards')
    return bound > 1
      ? { name, value: state.board + 1, of: String(bound) }
      : { name: 'Hanging', value: state.molecules.filter(({ cell }) => cell).length };
  if (isLimit)
    return {
      name,
      value: count,
      of: `at most ${bound}`,
      tone: count >= bound && count > 0 ? 'bad' : undefined,
    };
  return { name, value: Math.min(count, bound), of: String(bound), tone: holds ? 'good' : undefined };
}

/** The time shows if the level sets one, or once it runs short. */
function timeRow({ deadline, tick }: State): Row[] {
  const value = Math.max(0, Math.ceil((deadline - tick) / TICKS_PER_SECOND));
  return deadline < seconds(LONGEST) || value <= 60
    ? [{ name: 'Seconds', value, tone: value <= 5 ? 'bad' : undefined }]
    : [];
}

const selectRows = (state: State): Row[] => [
  ...progressOf(state.level?.goal ?? {}, state).flatMap((progress) => rowOf(progress, state) ?? []),
  ...timeRow(state),
];

/** How a level's goal stands. */
export function GoalList({ className }: { className: string }): ReactElement[] {
  return useSnapshot(selectRows).map(({ name, value, of, tone }) => (
    <div
      key={name}
      role="img"
      aria-label={`${name}: ${value}${of ? ` of ${of}` : ''}`}
      className={`flex items-baseline justify-between gap-1 ${className}`}
    >
      <span className="eyebrow text-[11px] compact:tracking-wide">{name}</span>
      <span
        className={clsx(
          'font-display font-bold whitespace-nowrap',
          tone === 'bad' && 'text-danger',
          tone === 'good' && 'text-accent',
        )}
      >
        {value} {of && <span className="text-dim">{`/ ${of.replace(/at most (\d+)/, '$1 max')}`}</span>}
      </span>
    </div>
  ));
}
