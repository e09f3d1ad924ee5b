import { setImmediate as nextLoop } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { ApiError } from '@/lib/formats/api';

const COST_HALF_LIFE_MS = 60_000;
const ACCEPTING_MS = 20;

let hasAccepted = false;
let accepting: Promise<void> | undefined;

/**
 * Node accepts one connection for each pass of its event loop, so a newcomer would wait for a turn's work for each
 * connection ahead of theirs. While connections keep coming, turns on the main thread hold back for a moment.
 */
export function noteConnection(): void {
  hasAccepted = true;
  accepting ??= (async () => {
    await nextLoop();
    for (
      const until = performance.now() + ACCEPTING_MS;
      hasAccepted && performance.now() < until;
      await nextLoop()
    )
      hasAccepted = false;
    accepting = undefined;
  })();
}

export interface Sender {
  address: string;
  /** Tells apart those who share an address, as an account does. Each has one turn at a time. */
  id?: string;
  /** Aborted when no one waits for the answer any longer. */
  signal?: AbortSignal;
}

interface Bounds {
  /** The total size of the turns that may be under way, in all and from one address. */
  running: { all: number; address: number };
  /** How many turns may wait. Without it, none. */
  waiting?: { all: number; address: number; id?: number };
  /** For work on the main thread. A turn that lasts longer is taken to be waiting for something else, and makes way. */
  turnMs?: number;
  refusal(isOverShare: boolean): ApiError;
}

/** What an address or an id has in the queue, and the time that its turns have taken of late. */
class Usage {
  running = 0;
  waiting = 0;
  private ms = 0;
  private at = 0;

  costAt(now: number): number {
    return this.ms * 0.5 ** ((now - this.at) / COST_HALF_LIFE_MS);
  }

  charge(since: number): void {
    const now = performance.now();
    [this.ms, this.at] = [this.costAt(now) + now - since, now];
  }
}

interface Turn {
  size: number;
  usages: [address: Usage, id: Usage];
}

/** Shares out something costly. The next turn goes to the address that has cost the least of late, and within it to the id. */
export class Queue {
  /** How many turns are under way or waiting. */
  length = 0;
  private running = 0;
  /** With what starts each. */
  private readonly waiting = new Map<Turn, () => void>();
  private readonly usages = new LRUCache<string, Usage>({ max: 10_000, memoMethod: () => new Usage() });

  constructor(private readonly bounds: Bounds) {}

  private turnFor({ address, id }: Sender, size: number): Turn {
    return {
      size,
      usages: [this.usages.memo(address), id ? this.usages.memo(`${address} ${id}`) : new Usage()],
    };
  }

  private canStart({ size, usages: [address, id] }: Turn): boolean {
    const fits = (used: number, most: number): boolean => used === 0 || used + size <= most;
    const { running } = this.bounds;
    return id.running === 0 && fits(address.running, running.address) && fits(this.running, running.all);
  }

  /** Throws if a turn would be refused just now. */
  check(sender: Sender, size: number = 1): void {
    const turn = this.turnFor(sender, size);
    if (this.canStart(turn)) return;
    const [address, id] = turn.usages;
    const { running, waiting, refusal } = this.bounds;
    if (!waiting) throw refusal(this.running < running.all);
    const isOverShare = address.waiting >= waiting.address || id.waiting >= (waiting.id ?? Infinity);
    if (isOverShare || this.waiting.size >= waiting.all) throw refusal(isOverShare);
  }

  private count({ size, usages }: Turn, change: 1 | -1): void {
    this.length += change;
    this.running += change * size;
    for (const usage of usages) usage.running += change * size;
  }

  private start(turn: Turn): () => void {
    const since = performance.now();
    let isOver = false;
    const end = (): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(timer);
      for (const usage of turn.usages) usage.charge(since);
      // Not at once, so that the event loop takes in other senders' requests between turns.
      setImmediate(() => {
        this.count(turn, -1);
        for (let next = this.cheapest(); next; next = this.cheapest()) this.waiting.get(next)?.();
      });
    };
    const timer = this.bounds.turnMs && setTimeout(end, this.bounds.turnMs);
    this.count(turn, 1);
    return end;
  }

  private cheapest(): Turn | undefined {
    const now = performance.now();
    const gap = (one: Turn, other: Turn, level: 0 | 1): number =>
      one.usages[level].costAt(now) - other.usages[level].costAt(now);
    let best: Turn | undefined;
    for (const turn of this.waiting.keys())
      if (this.canStart(turn) && (!best || (gap(turn, best, 0) || gap(turn, best, 1)) < 0)) best = turn;
    return best;
  }

  /** Waits for a turn, and gives the function that ends it. */
  async enter(sender: Sender, size: number = 1): Promise<() => void> {
    const end = await this.waitToStart(sender, size);
    if (this.bounds.turnMs) await accepting;
    return end;
  }

  private async waitToStart(sender: Sender, size: number): Promise<() => void> {
    const { signal } = sender;
    signal?.throwIfAborted();
    const turn = this.turnFor(sender, size);
    if (this.canStart(turn)) return this.start(turn);
    this.check(sender, size);

    return new Promise((resolve, reject) => {
      const countWaiting = (change: 1 | -1): void => {
        this.length += change;
        for (const usage of turn.usages) usage.waiting += change;
      };
      const stopWaiting = (): void => {
        this.waiting.delete(turn);
        countWaiting(-1);
        signal?.removeEventListener('abort', stopWaiting);
        if (signal?.aborted) reject(signal.reason);
        else resolve(this.start(turn));
      };
      countWaiting(1);
      this.waiting.set(turn, stopWaiting);
      signal?.addEventListener('abort', stopWaiting);
    });
  }

  async run<Result>(sender: Sender, work: () => Promise<Result>, size: number = 1): Promise<Result> {
    const end = await this.enter(sender, size);
    try {
      return await work();
    } finally {
      end();
    }
  }
}

/** The usual refusal of a full queue. `things` is a plural. */
export function busyWith(things: string): Bounds['refusal'] {
  return (isOverShare) => {
    const cause = isOverShare
      ? `Too many ${things} from your address are waiting`
      : `The server is busy with other ${things}`;
    return new ApiError(503, 'busy', `${cause}. Try again soon.`);
  };
}
