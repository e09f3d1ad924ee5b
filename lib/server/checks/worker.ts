import { constants, setPriority } from 'node:os';
import { isGeneratorObject } from 'node:util/types';
import { parentPort, workerData } from 'node:worker_threads';
import { ApiError } from '@/lib/formats/api';
import { asRefusal } from './fields';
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

function runSlice(task: Generator): Outcome {
  const until = performance.now() + SLICE_MS;
  try {
    do {
      const { done, value: result } = task.next();
      if (done) return { done: { result } };
    } while (performance.now() < until);
    return {};
  } catch (thrown) {
    const error = asRefusal(thrown);
    if (error instanceof ApiError) return { refusal: [error.status, error.code, error.message] };
    throw error;
  }
}

parentPort?.on('message', (order: Order) => {
  if ('drop' in order) return void tasks.delete(order.drop);
  if (order.start) tasks.set(order.task, perform(...order.start));
  const outcome = runSlice(tasks.get(order.task) as Generator);
  if (outcome.done || outcome.refusal) tasks.delete(order.task);
  parentPort?.postMessage(outcome);
});
