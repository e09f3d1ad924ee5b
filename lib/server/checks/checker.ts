import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { ApiError } from '@/lib/formats/api';
import { cutShort } from '../http/body';
import type { Job, Order, Outcome, ResultOf } from './jobs';

/** Of a job's own slices, with room for a busy host: the costliest legal recording takes about 20 s on an idle one. */
const BUDGET_SECONDS = 120;
const HEAP_MB = 512;
/** The input, in characters, of the tasks that the worker holds at once. Parsed, it is five times as large. */
const HELD_SIZE = 32 * 1024 * 1024;
const COST_HALF_LIFE_MS = 60_000;

export interface Sender {
  id: string;
  /** Aborted when no one waits for the answer any longer. */
  signal?: AbortSignal;
}

interface Task extends Pick<PromiseWithResolvers<unknown>, 'resolve' | 'reject'> {
  number: number;
  job: Job;
  input: string;
  sender: Sender;
  /** Whether the worker holds it. */
  isStarted: boolean;
  spentMs: number;
}

const tooCostly = (): ApiError =>
  new ApiError(422, 'too_costly', `This takes more than ${BUDGET_SECONDS} s or ${HEAP_MB} MB to check.`);

/**
 * A worker thread whose time is shared out in slices. Each goes to the sender who has cost the least of late, so a
 * usual job passes any number of costly ones, even those under way.
 */
export class Checker {
  private worker?: Worker;
  private readonly tasks = new Set<Task>();
  private readonly costs = new LRUCache<string, { ms: number; at: number }>({ max: 10_000 });
  private taskCount = 0;
  private isWorking = false;

  /** At low priority, a worker gets only the processor time that requests leave over. */
  constructor(private readonly isLowPriority: boolean) {}

  run<Name extends Job>(job: Name, input: string, sender: Sender): Promise<ResultOf<Name>> {
    return new Promise<unknown>((resolve, reject) => {
      this.tasks.add({
        number: ++this.taskCount,
        job,
        input,
        sender,
        isStarted: false,
        spentMs: 0,
        resolve,
        reject,
      });
      if (!this.isWorking) void this.work();
    }) as Promise<ResultOf<Name>>;
  }

  private costOf({ id }: Sender): number {
    const { ms = 0, at = 0 } = this.costs.get(id) ?? {};
    return ms * 0.5 ** ((performance.now() - at) / COST_HALF_LIFE_MS);
  }

  private drop(task: Task, reason: unknown): void {
    this.tasks.delete(task);
    if (task.isStarted) this.worker?.postMessage({ drop: task.number } satisfies Order);
    task.reject(reason);
  }

  private nextTask(): Task | undefined {
    for (const task of this.tasks) if (task.sender.signal?.aborted) this.drop(task, cutShort());
    const tasks = [...this.tasks];
    const held = tasks.reduce((sum, { isStarted, input }) => sum + (isStarted ? input.length : 0), 0);
    return tasks
      .filter(({ isStarted, input }) => isStarted || held + input.length <= HELD_SIZE)
      .reduce<Task | undefined>(
        (best, task) => (best && this.costOf(best.sender) <= this.costOf(task.sender) ? best : task),
        undefined,
      );
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      workerData: { isLowPriority: this.isLowPriority },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    worker.on('error', () => {}).unref();
    return worker;
  }

  private async runSlice(task: Task): Promise<Outcome> {
    const worker = (this.worker ??= this.startWorker());
    worker.postMessage({
      task: task.number,
      start: task.isStarted ? undefined : [task.job, task.input],
    } satisfies Order);
    task.isStarted = true;
    const stuck = new AbortController();
    const timer = setTimeout(() => stuck.abort(), BUDGET_SECONDS * 1000);
    try {
      return ((await once(worker, 'message', stuck)) as [Outcome])[0];
    } catch (error) {
      // The other tasks are lost with the worker, and start again in the next.
      void worker.terminate();
      this.worker = undefined;
      for (const each of this.tasks) each.isStarted = false;
      const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw stuck.signal.aborted || isOutOfMemory ? tooCostly() : error;
    } finally {
      clearTimeout(timer);
    }
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (let task = this.nextTask(); task; task = this.nextTask()) {
      const start = performance.now();
      try {
        const { done, refusal } = await this.runSlice(task);
        if (refusal) throw new ApiError(...refusal);
        if (!done && task.spentMs > BUDGET_SECONDS * 1000) throw tooCostly();
        if (done) {
          this.tasks.delete(task);
          task.resolve(done.result);
        }
      } catch (error) {
        this.drop(task, error);
      }
      const at = performance.now();
      task.spentMs += at - start;
      this.costs.set(task.sender.id, { ms: this.costOf(task.sender) + at - start, at });
    }
    this.isWorking = false;
  }
}
