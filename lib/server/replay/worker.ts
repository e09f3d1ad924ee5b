// Work that is too slow for the thread that answers requests. Each job takes text and gives plain data.
import { getPriority, setPriority } from 'node:os';
import { isGeneratorObject } from 'node:util/types';
import { parentPort, workerData } from 'node:worker_threads';
import { RecordingError } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import { drawCard } from './card';
import { readDraft, readSave } from './document';
import { drawLevelCard, drawSketch } from './level-picture';
import { liveRound } from './live-round';
import { readChallenge, readLevel, readRun, replayRun } from './run';

/** A job that is a generator can be set aside each time it yields. */
const jobs = {
  readSave,
  readDraft,
  readRun,
  readChallenge,
  readLevel,
  replayRun,
  liveRound,
  drawCard,
  drawSketch,
  drawLevelCard,
};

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

const SLICE_MS = 20;

// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole server.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), (workerData as { priority: number }).priority));

const tasks = new Map<number, Generator>();

function* perform(job: Job, input: string): Generator {
  const result: unknown = jobs[job](input);
  return isGeneratorObject(result) ? yield* result : result;
}

async function runSlice(task: Generator, until: number): Promise<Omit<Outcome, 'ms'>> {
  try {
    do {
      const { done, value } = task.next();
      if (done) return { done: { result: await value } };
    } while (performance.now() < until);
    return {};
  } catch (error) {
    if (error instanceof RecordingError) return { refusal: [422, 'bad_recording', error.message] };
    if (error instanceof ApiError) return { refusal: [error.status, error.code, error.message] };
    throw error;
  }
}

parentPort?.on('message', async (order: Order) => {
  if ('drop' in order) return void tasks.delete(order.drop);
  if (order.start) tasks.set(order.task, perform(...order.start));
  const since = performance.now();
  const outcome = await runSlice(tasks.get(order.task) as Generator, since + SLICE_MS);
  if (outcome.done || outcome.refusal) tasks.delete(order.task);
  parentPort?.postMessage({ ...outcome, ms: performance.now() - since } satisfies Outcome);
});
