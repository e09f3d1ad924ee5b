import { type Strength, TICKS_PER_SECOND } from '../engine/definition';
import { sumOf } from '../engine/math';
import { createRandom, nextBetween, pickWeighted } from '../engine/random';
import { openPaths, type Path } from './board';
import type { Command } from './commands';
import { nextForSpecial } from './hunting';
import { appraise, appraiseForging, totalOf } from './scoring';
import type { State, Tool } from './state';
import { swapped } from './swapping';
import { secondsLeft } from './timer';

/** The points that the bot would give up to take a special. */
const SPECIAL_WORTH = 40;

const TOOL_WORTH: Record<Tool, number> = { spoke: 70, ring: 150, colour: 150 };

type Position = Pick<State, 'board' | 'gaps' | 'bonus' | 'config'>;

/** What a swap makes at once, with no cascade. */
export function worthOf({ board, gaps, bonus, config }: Position, path: Path): number {
  const after = swapped(board, path);
  const clear = (config.forging ? appraiseForging : appraise)({
    board: after,
    gaps,
    bonus,
    moved: path,
    cascade: 0,
  });
  if (!clear) return 0;
  const specials = clear.cells.filter((cell) => after[cell]?.isSpecial).length;
  return (
    totalOf(clear.points) + SPECIAL_WORTH * specials + sumOf(clear.forged, ({ tool }) => TOOL_WORTH[tool])
  );
}

/** Of equals it takes the outermost, which stirs more of the board. With no line to make, there is none. */
export function bestSwap(position: Position): Path | undefined {
  let [best, most]: [Path | undefined, number] = [undefined, 1];
  for (const path of openPaths(position.gaps).sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const worth = worthOf(position, path);
    if (worth >= most) [best, most] = [path, worth];
  }
  return best;
}

/** The least time between two swaps. The most is twice as long. */
const SECONDS: Record<Strength, number> = { easy: 4, normal: 2, hard: 1 };

/** Works toward a special, or else makes the best line in sight. */
export function createBot(seed: number, strength: Strength = 'normal'): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  let swapAt = TICKS_PER_SECOND;
  return (state) => {
    if (state.tick < swapAt || state.phase !== 'rest' || secondsLeft(state) === 0) return [];
    swapAt = state.tick + nextBetween(random, SECONDS[strength], 2 * SECONDS[strength]) * TICKS_PER_SECOND;
    const path =
      (state.config.forging ? undefined : nextForSpecial(state)) ??
      bestSwap(state) ??
      pickWeighted(random, openPaths(state.gaps), () => 1);
    return path ? [{ type: 'swap', from: path[0], to: path[1] }] : [];
  };
}
