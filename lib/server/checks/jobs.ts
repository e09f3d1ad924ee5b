// Work that is too slow for the thread that answers requests. Each job takes text and gives plain data.
import { liveRound } from './live-round';
import { readChallenge, readRun, replayRun } from './run';
import { readSave } from './document';

/** A job that is a generator can be set aside each time it yields. */
export const jobs = { readSave, readRun, readChallenge, replayRun, liveRound };

export type Job = keyof typeof jobs;
export type ResultOf<Name extends Job> =
  ReturnType<(typeof jobs)[Name]> extends Generator<unknown, infer Result>
    ? Result
    : ReturnType<(typeof jobs)[Name]>;

/** Asks the worker for one slice of a task, or to forget it. `start` comes with the first. */
export type Order = { task: number; start?: [job: Job, input: string] } | { drop: number };

/** What a slice came to. It is empty if the task has more to do. */
export interface Outcome {
  done?: { result: unknown };
  refusal?: [status: number, code: string, message: string];
}
