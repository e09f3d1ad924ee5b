import { constants, setPriority } from 'node:os';
import { isGeneratorObject } from 'node:util/types';
import { parentPort, workerData } from 'node:worker_threads';
import { RecordingError } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import { type Job, jobs, type Order, type Outcome } from './jobs';

const SLICE_MS = 20;

// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole server.
if ((workerData as { isLowPriority: boolean }).isLowPriority && process.platform === 'linux')
  setPriority(constants.priority.PRIORITY_LOW);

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
