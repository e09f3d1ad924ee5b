import { openPaths } from '@/game/banana/board';
import { bestSwap, worthOf } from '@/game/banana/bot';
import type { Command } from '@/game/banana/commands';
import { nextForSpecial } from '@/game/banana/hunting';
import type { State } from '@/game/banana/state';
import { secondsLeft } from '@/game/banana/timer';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { createRandom, nextBetween, nextFloat, pickWeighted } from '@/game/engine/random';
import type { Lineup, Player } from './players';

interface Skill {
  /** The mean time that it looks at a board at rest before it swaps. */
  seconds: number;
  /** The chance that it works toward a special or finds the best line, and does not take just any. */
  care: number;
}

function bot(name: string, { seconds, care }: Skill): Player<State, Command> {
  return {
    name,
    create(seed) {
      const random = createRandom(seed, 'bot');
      let ticksToLook = seconds * TICKS_PER_SECOND;
      return (state) => {
        if (state.phase !== 'rest' || secondsLeft(state) === 0 || --ticksToLook > 0) return [];
        ticksToLook = nextBetween(random, 0.7, 1.3) * seconds * TICKS_PER_SECOND;
        const paths = openPaths(state.gaps);
        const line =
          nextFloat(random) < care
            ? (nextForSpecial(state) ?? bestSwap(state))
            : pickWeighted(random, paths, (path) => Number(worthOf(state, path) > 0));
        const path = line ?? pickWeighted(random, paths, () => 1);
        return path ? [{ type: 'swap', from: path[0], to: path[1] }] : [];
      };
    },
  };
}

/** Swaps at a steady rate, along any of the first `pathCount` paths. */
function masher(name: string, ticks: number, pathCount: number): Player<State, Command> {
  return {
    name,
    create(seed) {
      const random = createRandom(seed, 'blind');
      return ({ tick, gaps }) => {
        if (tick % ticks !== 0) return [];
        const path = pickWeighted(random, openPaths(gaps).slice(0, pathCount), () => 1);
        return path ? [{ type: 'swap', from: path[0], to: path[1] }] : [];
      };
    },
  };
}

export const banana: Lineup<State, Command> = {
  bots: () => [
    bot('beginner', { seconds: 6, care: 0 }),
    bot('steady', { seconds: 3, care: 0.4 }),
    bot('quick', { seconds: 1.8, care: 0.8 }),
    bot('master', { seconds: 1, care: 1 }),
  ],
  seedCount: 9,
  blindWays: () => [
    masher('any swap, five a second', 12, Infinity),
    masher('any swap, one a second', 60, Infinity),
    masher('a few swaps, over and over', 12, 6),
    masher('one swap, over and over', 12, 1),
  ],
  outOfBlindReach: 'silver',
};
