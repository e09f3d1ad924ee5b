import { clamp } from '@/game/engine/math';
import type { FieldRecording } from '@/game/engine/recording';
import { medianScore } from './players';
import { type Medal, MEDALS } from '@/lib/formats/awards';

export interface Award {
  medal: Medal;
  mark: number;
  /** A run that earns this medal and no higher one. */
  recording: FieldRecording;
}

/** Each medal needs at least this many times the score of the one below. */
const LEAST_STEP = 1.15;
const MAX_BYTES = 150_000;
/** Roundest first: 5,000,000, 1,000,000, 500,000 and so on, down to 1. */
const STEPS = [1e6, 1e5, 1e4, 1e3, 100, 10, 1].flatMap((power) => [5 * power, power]);
/** A mark is under its run's score by at most these shares: of the score, and of its lead over the medal below. */
const LEEWAY = { score: 0.1, lead: 1 / 3 };
/** The gap between two medals, as shares of an even step toward platinum. */
const SPACING = { least: 0.6, most: 1.4 };

/** The roundest number that is a little under `score`, and above `floor`. */
function markUnder(score: number, floor: number): number | undefined {
  const leeway = Math.max(1, Math.min(LEEWAY.score * score, LEEWAY.lead * (score - floor)));
  const marks = STEPS.map((step) => step * (Math.ceil(score / step) - 1));
  return marks.find((mark) => mark > floor && mark >= score - leeway);
}

/** A score, moved if need be so that `stepsLeft` medals are spread between `floor` and `top`, as ratios. */
function spread(score: number, floor: number, top: number, stepsLeft: number): number {
  if (floor === 0) return score;
  const after = (share: number): number => floor * (top / floor) ** (share / stepsLeft);
  return clamp(score, after(SPACING.least), after(SPACING.most));
}

/**
 * Platinum goes by the best run of all. Each other medal goes by the run nearest to its bot's median, of that bot
 * or a better one, and lies above the medal below and above its own entry in `floors`.
 */
export function award(
  runsByBot: readonly FieldRecording[][],
  floors: Partial<Record<Medal, number>>,
): Award[] {
  const usable = runsByBot.map((runs) =>
    runs.filter((run) => run.score > 0 && JSON.stringify(run).length <= MAX_BYTES),
  );
  const top = Math.max(...usable.flat().map(({ score }) => score));
  const awards: Award[] = [];
  for (const [rank, medal] of MEDALS.entries()) {
    const below = awards.at(-1);
    const floor = Math.max(below?.recording.score ?? 0, LEAST_STEP * (below?.mark ?? 0), floors[medal] ?? 0);
    const isTop = medal === 'platinum';
    const target = isTop ? top : spread(medianScore(usable[rank] ?? []), floor, top, MEDALS.length - rank);
    const runs = isTop
      ? usable.flat()
      : usable
          .slice(rank)
          .flat()
          .filter(({ score }) => score * (LEAST_STEP + 0.02) ** (MEDALS.length - 1 - rank) < top);
    const [nearest] = runs
      .sort((a, b) => Math.abs(a.score - target) - Math.abs(b.score - target))
      .flatMap((recording) => {
        const mark = markUnder(recording.score, floor);
        return mark === undefined ? [] : [{ medal, mark, recording }];
      });
    if (!nearest) throw new Error(`No bot earns ${medal}, which needs a score above ${floor}.`);
    awards.push(nearest);
  }
  return awards;
}
