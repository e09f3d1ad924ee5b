import { createRandom } from '../engine/random';
import { objectionToBuying } from './buying';
import type { Command } from './commands';
import { pickRally, pickSquad } from './computer/plans';
import type { Kind } from './kinds';
import { BEAT_TICKS } from './measures';
import { SALARY_TICKS } from './salary';
import type { State } from './state';
import { humansOf } from './statistics';

/** Plays every human seat, buying no faster than a held key does. */
export function createBot(seed: number): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  const squads: Kind[] = [];
  return (state) => {
    if (!state.running) return [{ type: 'run', running: true }];
    if (state.clock % BEAT_TICKS !== 0) return [];
    return humansOf(state).flatMap((player): Command[] => {
      const { seat, isOut } = player;
      if (state.clock % SALARY_TICKS === 0 && !isOut) {
        squads[seat] = pickSquad(random);
        return [{ type: 'point', seat, ...pickRally(state, random, seat) }];
      }
      const kind = [squads[seat] ?? 'regular', 'regular' as const].find(
        (each) => !objectionToBuying(state, player, each),
      );
      return kind ? [{ type: 'buy', seat, kind }] : [];
    });
  };
}
