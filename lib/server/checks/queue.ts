import { ApiError } from '@/lib/formats/api';
import { shared } from '../shared';
import { Checker, type Sender } from './checker';
import { asRefusal } from './fields';
import type { Job, ResultOf } from './jobs';
import { readSave } from './document';

const MB = 1024 * 1024;
/** Parsing cannot be cut into slices, so inputs over this size have workers of their own. */
const LARGE_INPUT = MB;
/** A save up to this size is checked in a few ms, which is less than a busy server takes to ask a worker. */
const TINY_INPUT = 64 * 1024;
/** What may wait for one worker, in characters. */
const QUEUE_SIZE = 128 * MB;
const SENDER_SIZE = QUEUE_SIZE / 8;
/** What a smaller input counts as. */
const LEAST_SIZE = MB / 4;

interface Entry {
  sender: string;
  size: number;
  done: Promise<unknown>;
}

const KINDS = ['save', 'run', 'guestRun', 'round'] as const;
type Kind = (typeof KINDS)[number];

type Work = <Name extends Job>(job: Name, input: string) => Promise<ResultOf<Name>>;

const sizeOf = (entries: Entry[]): number => entries.reduce((sum, { size }) => sum + size, 0);

function queueOf(kind: Kind, isLarge: boolean): { checker: Checker; waiting: Set<Entry> } {
  return shared(`${isLarge ? 'large' : 'small'} ${kind} queue`, () => ({
    checker: new Checker(isLarge || kind === 'run' || kind === 'guestRun'),
    waiting: new Set<Entry>(),
  }));
}

export function waitingChecks(): [Kind, number][] {
  return KINDS.map((kind) => [kind, queueOf(kind, false).waiting.size + queueOf(kind, true).waiting.size]);
}

/** Runs `steps` with a worker, once the sender's earlier ones of that kind are done. Refuses if too much is waiting. */
export async function inTurn<Result>(
  kind: Kind,
  input: string,
  sender: Sender,
  steps: (work: Work) => Promise<Result>,
): Promise<Result> {
  const { checker, waiting } = queueOf(kind, input.length > LARGE_INPUT);
  const size = Math.max(input.length, LEAST_SIZE);
  const own = [...waiting].filter((entry) => entry.sender === sender.id);
  // Half of the room is kept for senders with nothing waiting, so that a few who flood it shut no one else out.
  const room = own.length > 0 ? QUEUE_SIZE / 2 : QUEUE_SIZE;
  if (sizeOf([...waiting]) + size > room || sizeOf(own) + size > SENDER_SIZE)
    throw new ApiError(503, 'busy', 'The server is busy checking other games. Try again soon.');

  const result = Promise.resolve(own.at(-1)?.done).then(() =>
    steps((job, text) => checker.run(job, text, sender)),
  );
  const entry = { sender: sender.id, size, done: result.catch(() => {}) };
  waiting.add(entry);
  return result.finally(() => waiting.delete(entry));
}

export async function checkSave(input: string, sender: Sender): Promise<ResultOf<'readSave'>> {
  if (input.length > TINY_INPUT) return inTurn('save', input, sender, (work) => work('readSave', input));
  try {
    return readSave(input);
  } catch (error) {
    throw asRefusal(error);
  }
}
