import { Worker } from 'node:worker_threads';
import { ApiError } from '@/lib/formats/api';
import { busyWith, Queue, type Sender } from '../limits/queue';
import type { Job, Order, Outcome, ResultOf } from './worker';

/** Of a job's own slices, with room for a busy host: the costliest legal recording takes about 20 s on an idle one. */
const BUDGET_SECONDS = 120;
const HEAP_MB = 192;

const tooCostly = (): ApiError =>
  new ApiError(422, 'too_costly', `This takes more than ${BUDGET_SECONDS} s or ${HEAP_MB} MB to check.`);

/** Jobs that share one worker thread. They take turns in slices, so a usual job passes any number of costly ones. */
export class Pool {
  private worker?: Worker;
  private taskCount = 0;
  private idleTimer?: NodeJS.Timeout;
  /** The slices that the worker has been sent. It answers them in order. */
  private readonly pending: Pick<PromiseWithResolvers<Outcome>, 'resolve' | 'reject'>[] = [];
  private readonly slices: Queue;

  /**
   * `priority` is a nice value: at the lowest, a worker gets only the processor time that requests leave over.
   * It is sent `ahead` slices at once, so that it need not wait for the main thread between them.
   * After `idleMs` with no work it ends, and its memory is freed.
   */
  constructor(private readonly options: { priority: number; ahead: number; idleMs?: number }) {
    const running = { all: options.ahead, address: options.ahead };
    this.slices = new Queue({
      running,
      waiting: { all: Infinity, address: Infinity },
      refusal: busyWith('jobs'),
    });
  }

  /** The slice under way is at fault. Other tasks start again in the next worker. */
  private lose(worker: Worker, error?: unknown): void {
    if (worker !== this.worker) return;
    void worker.terminate();
    this.worker = undefined;
    this.pending.shift()?.reject(error);
    for (const { resolve } of this.pending.splice(0)) resolve({ ms: 0 });
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: this.options,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: 16 },
    });
    worker.on(
      'message',
      (outcome: Outcome) => worker === this.worker && this.pending.shift()?.resolve(outcome),
    );
    return worker.on('error', (error: NodeJS.ErrnoException) =>
      this.lose(worker, error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooCostly() : error),
    );
  }

  /** Starts its thread ahead of the first job. */
  start(): Worker {
    return (this.worker ??= this.startWorker());
  }

  private runSlice(worker: Worker, order: Order): Promise<Outcome> {
    worker.postMessage(order);
    clearTimeout(this.idleTimer);
    const timer = setTimeout(() => this.lose(worker, tooCostly()), BUDGET_SECONDS * 1000);
    return new Promise<Outcome>((resolve, reject) => this.pending.push({ resolve, reject })).finally(() => {
      clearTimeout(timer);
      if (this.options.idleMs && this.pending.length === 0)
        this.idleTimer = setTimeout(() => this.lose(worker), this.options.idleMs);
    });
  }

  async run<Name extends Job>(job: Name, input: string, sender: Sender): Promise<ResultOf<Name>> {
    const task = ++this.taskCount;
    let holder: Worker | undefined;
    const nextSlice = (): Promise<Outcome> => {
      const isStarted = holder && holder === this.worker;
      holder = this.start();
      return this.runSlice(holder, { task, start: isStarted ? undefined : [job, input] });
    };
    try {
      for (let spentMs = 0; spentMs < BUDGET_SECONDS * 1000;) {
        const { done, refusal, ms } = await this.slices.run(sender, nextSlice);
        if (refusal) throw new ApiError(...refusal);
        if (done) return done.result as ResultOf<Name>;
        spentMs += ms;
      }
      throw tooCostly();
    } catch (error) {
      holder?.postMessage({ drop: task } satisfies Order);
      throw error;
    }
  }
}
