import type { FieldRecording } from '@/game/engine/recording';
import { medianScore } from './players';

export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type Medal = (typeof MEDALS)[number];

export interface Award {
  medal: Medal;
  mark: number;
  /** A run that earns this medal and no higher one. */
  recording: FieldRecording;
}

const MAX_BYTES = 150_000;
/** Roundest first: 5,000,000, 1,000,000, 500,000 and so on, down to 1. */
const STEPS = [1e6, 1e5, 1e4, 1e3, 100, 10, 1].flatMap((power) => [5 * power, power]);
/** A mark is under its run's score by at most these shares: of the score, and of its lead over the medal below. */
const LEEWAY = { score: 0.1, lead: 1 / 3 };

/** The roundest number that is a little under `score`, and above `floor`. */
function markUnder(score: number, floor: number): number | undefined {
  const leeway = Math.max(1, Math.min(LEEWAY.score * score, LEEWAY.lead * (score - floor)));
  const marks = STEPS.map((step) => step * (Math.ceil(score / step) - 1));
  return marks.find((mark) => mark > floor && mark >= score - leeway);
}

/**
 * Each medal goes by its bot's median run, and platinum by its bot's best. Where that is not above the medal below,
 * or above the medal's own floor, it goes by the lowest run that is, of that bot or a better one.
 */
export function award(runsByBot: readonly FieldRecording[][], floors: Partial<Record<Medal, number>>): Award[] {
  const usable = runsByBot.map((runs) =>
    runs.filter((run) => run.score > 0 && JSON.stringify(run).length <= MAX_BYTES).sort((a, b) => a.score - b.score),
  );
  const awards: Award[] = [];
  for (const [rank, medal] of MEDALS.entries()) {
    const own = usable[rank] ?? [];
    const least = medal === 'platinum' ? (own.at(-1)?.score ?? 0) : medianScore(own);
    const floor = Math.max(awards.at(-1)?.recording.score ?? 0, floors[medal] ?? 0);
    const [found] = usable.slice(rank).flat().flatMap((recording) => {
      const mark = markUnder(recording.score, floor);
      return mark !== undefined && recording.score >= least ? [{ medal, mark, recording }] : [];
    });
    if (!found) throw new Error(`No bot earns ${medal}, which needs a score above ${floor}.`);
    awards.push(found);
  }
  return awards;
}
