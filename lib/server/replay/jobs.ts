// Work that is too slow for the thread that answers requests. Each job takes text and gives plain data.
import { drawCard } from './card';
import { readDraft, readSave } from './document';
import { liveRound } from './live-round';
import { readChallenge, readRun, replayRun } from './run';

/** A job that is a generator can be set aside each time it yields. */
export const jobs = { readSave, readDraft, readRun, readChallenge, replayRun, liveRound, drawCard };

export type Job = keyof typeof jobs;
export type ResultOf<Name extends Job> =
  ReturnType<(typeof jobs)[Name]> extends Generator<unknown, infer Result>
    ? Result
    : Awaited<ReturnType<(typeof jobs)[Name]>>;

/** Asks the worker for one slice of a task, or to forget it. `start` comes with the first. */
export type Order = { task: number; start?: [job: Job, input: string] } | { drop: number };

/** What a slice came to. With neither a result nor a refusal, the task has more to do. */
export interface Outcome {
  ms: number;
  done?: { result: unknown };
  refusal?: [status: number, code: string, message: string];
}
