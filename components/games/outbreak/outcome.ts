import { titleOf } from '@/game/outbreak/course';
import type { State } from '@/game/outbreak/state';
import { chaptersOf } from './campaign/chapters';

/** Why a game was lost, if it was. */
export function describeLoss({ ending, tally, shotsLeft, level }: State): string | undefined {
  if (ending === 'infected') return level ? 'The infection took hold' : 'Earth has fallen';
  if (ending === 'time') return 'Time is up';
  if (ending !== 'failed') return undefined;
  return tally.breaches > 0
    ? 'The virus reached the red line'
    : shotsLeft === 0
      ? 'Out of shots'
      : 'Goal missed';
}

export function describeEnding({ level, wave }: State): string {
  return level?.name ?? `Wave ${wave}: ${titleOf(wave)}`;
}

export function describeOutcome(state: State): string | undefined {
  const { version, config, ending, isCured } = state;
  if (isCured) return 'Earth is cured';
  if (ending === 'held') return 'The ship is down, and the city holds';
  if (ending !== 'won') return describeLoss(state);
  return (
    chaptersOf(version).find(({ last }) => last === config.level)?.closing ??
    (state.tally.rescues > 0
      ? 'The vial is safe'
      : state.tally.bosses > 0
        ? 'The ship is down'
        : 'Clear skies')
  );
}
