import clsx from 'clsx';
import type { ReactElement } from 'react';
import { type Counter, type Progress, progressOf } from '@/game/outbreak/campaign/goals';
import { levelOf } from '@/game/outbreak/campaign/levels';
import type { State } from '@/game/outbreak/state';
import { useSnapshot } from '../hooks';

const NAMES: Record<Counter, string> = {
  molecules: 'Caught',
  longestChain: 'In a row',
  largestCatch: 'At once',
  bankedHits: 'Banks',
  powerups: 'Crystals',
  blockers: 'Blockers',
  bosses: 'Ship',
  landings: 'Landed',
  shots: 'Shots',
  misses: 'Misses',
  blasts: 'Blasts',
};

const selectProgress = (state: State): Progress[] => progressOf(levelOf(state.config)?.goal ?? {}, state);

/** How a level's goal stands. */
export function GoalList({ className }: { className: string }): ReactElement[] {
  return useSnapshot(selectProgress).map(({ counter, count, bound, isLimit, holds }) => (
    <div
      key={counter}
      role="img"
      aria-label={`${NAMES[counter]}: ${count} of ${isLimit ? 'at most ' : ''}${bound}`}
      className={`flex items-baseline justify-between gap-1 ${className}`}
    >
      <span className="eyebrow text-[11px] compact:tracking-wide">{NAMES[counter]}</span>
      <span
        className={clsx(
          'font-display font-bold whitespace-nowrap',
          isLimit ? count >= bound && count > 0 && 'text-danger' : holds && 'text-accent',
        )}
      >
        {count} <span className="text-dim">{`/ ${bound}${isLimit ? ' max' : ''}`}</span>
      </span>
    </div>
  ));
}
