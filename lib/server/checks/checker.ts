import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ApiError } from '@/lib/formats/api';
import { shared } from '../shared';
import type { Jobs, Outcome } from './jobs';

/** By the clock, and so with room for a busy host: the costliest legal recording takes about 15 s on an idle one. */
const BUDGET_SECONDS = 120;
const HEAP_MB = 512;
/** What may wait for one worker, in characters. A small job counts as 256 kB. */
const QUEUE_SIZE = 128 * 1024 * 1024;
const SMALL_JOB = 256 * 1024;
/** The share of that which one sender may fill. */
const SENDER_SHARE = 1 / 8;

interface Waiting {
  sender: string;
  size: number;
  done?: Promise<unknown>;
}

/** A worker thread, with a bounded queue and a budget for each job. */
class Checker {
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<Waiting>();

  /** A patient worker gets only the processor time that requests leave over. */
  constructor(private readonly isPatient: boolean) {}

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      env: this.isPatient ? { KUVID_PATIENT_WORKER: '1' } : {},
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    worker.on('error', () => {}).unref();
    return worker;
  }

  private async run(job: keyof Jobs, input: string): Promise<unknown> {
    const worker = (this.worker ??= this.start());
    worker.postMessage([job, input]);
    const signal = AbortSignal.timeout(BUDGET_SECONDS * 1000);
    const [outcome] = (await once(worker, 'message', { signal }).catch((error: NodeJS.ErrnoException) => {
      this.worker = undefined;
      void worker.terminate();
      if (!signal.aborted && error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new ApiError(
        422,
        'too_costly',
        `This takes more than ${BUDGET_SECONDS} s or ${HEAP_MB} MB to check.`,
      );
    })) as [Outcome];
    if ('refusal' in outcome) throw new ApiError(...outcome.refusal);
    return outcome.result;
  }

  private enqueue(job: keyof Jobs, input: string): Promise<unknown> {
    const result = this.last.then(() => this.run(job, input));
    this.last = result.catch(() => {});
    return result;
  }

  async submit(job: keyof Jobs, input: string, sender: string): Promise<unknown> {
    const entry: Waiting = { sender, size: Math.max(input.length, SMALL_JOB) };
    const queue = [...this.waiting, entry];
    const sizeOf = (entries: typeof queue): number => entries.reduce((sum, { size }) => sum + size, 0);
    const own = queue.filter((each) => each.sender === sender);
    if (sizeOf(queue) > QUEUE_SIZE || sizeOf(own) > QUEUE_SIZE * SENDER_SHARE) {
      throw new ApiError(503, 'busy', 'The server is busy checking other games. Try again soon.');
    }
    this.waiting.add(entry);
    // A job joins the line only once its sender's last is done, so that senders take turns.
    const result = Promise.resolve(own.at(-2)?.done)
      .then(() => this.enqueue(job, input))
      .finally(() => this.waiting.delete(entry));
    entry.done = result.catch(() => {});
    return result;
  }
}

/** Each kind of job has a worker for small inputs and one for large, so that a usual save waits for nothing slow. */
export function check<Job extends keyof Jobs>(
  job: Job,
  input: string,
  sender: string,
): Promise<ReturnType<Jobs[Job]>> {
  const isLarge = input.length > SMALL_JOB;
  const checker = shared(
    `${isLarge ? 'large' : 'small'} ${job} checker`,
    () => new Checker(isLarge || job === 'run'),
  );
  return checker.submit(job, input, sender) as Promise<ReturnType<Jobs[Job]>>;
}
