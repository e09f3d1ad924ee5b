// Reading a request: who sent it, its query and its body.
import type { Request } from 'express';
import readBytes from 'raw-body';
import type * as z from 'zod';
import { ApiError } from '@/lib/formats/api';
import { clientAddress } from '../addresses';
import { parseJson } from '../json';
import { busyWith, Queue, type Sender } from '../limits/queue';
import { poolNameFor, pools, type RunJob, type UploadKind } from '../replay/pools';

const MB = 1024 * 1024;
export const RECORDING_KB = 8 * 1024;
export const FORM_KB = 16;
/** A client that sends or reads nothing of a body for this long is cut off. */
export const STALL_MS = 20_000;

const cutShort = (): ApiError => new ApiError(400, 'malformed', 'The request was cut short.');

function tooLarge(maxKb: number): ApiError {
  const size = maxKb < 1024 ? `${maxKb} kB` : `${maxKb / 1024} MB`;
  return new ApiError(413, 'too_large', `This request is too large: it can have at most ${size}.`);
}

/** Ends a request's turn in the queue at the front, and gives it as a sender for the next queue. */
export function leaveQueue({ headers, res: response, socket }: Request, id?: string): Sender {
  (response?.locals.endTurn as (() => void) | undefined)?.();
  const hangUp = new AbortController();
  if (socket.destroyed) hangUp.abort(cutShort());
  response?.once('close', () => response.writableFinished || hangUp.abort(cutShort()));
  return { address: clientAddress(headers), id, signal: hangUp.signal };
}

export const queryOf = ({ url }: Request): URLSearchParams => new URLSearchParams(url.replace(/^[^?]*/, ''));

/** A whole number from the query. Without `initial`, it must be given. */
export function readCount(request: Request, name: string, least: number, initial?: number): number {
  const text = queryOf(request).get(name) ?? String(initial);
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
  throw new ApiError(400, 'invalid', `“${name}” must be a whole number of at least ${least}.`);
}

export async function readText(request: Request, maxKb: number): Promise<string> {
  request.socket.setTimeout(STALL_MS);
  try {
    const length = request.headers['content-length'];
    return new TextDecoder().decode(await readBytes(request, { length, limit: maxKb * 1024 }));
  } catch (error) {
    throw (error as readBytes.RawBodyError).status === 413 ? tooLarge(maxKb) : cutShort();
  } finally {
    request.socket.setTimeout(0);
  }
}

export async function readJson<Value>(request: Request, schema: z.ZodType<Value>): Promise<Value> {
  return parseJson(schema, await readText(request, FORM_KB));
}

const uploadQueue = (addressMb: number): Queue =>
  new Queue({
    running: { all: 32 * MB, address: addressMb * MB },
    waiting: { all: 2000, address: 500, id: 64 },
    refusal: busyWith('uploads'),
  });

/** By pool, and in bytes. Parsed, a recording is five times as large. */
export const uploads = {
  save: uploadQueue(8),
  run: uploadQueue(8),
  guestRun: uploadQueue(8),
  large: uploadQueue(16),
};

/** Reads a body for a worker only once there is room for it, and holds that room while `take` runs. */
export async function receive<Result>(
  request: Request,
  { kind, accountId, maxKb = RECORDING_KB }: { kind: UploadKind; accountId?: string; maxKb?: number },
  take: (body: string, runJob: RunJob) => Promise<Result>,
): Promise<Result> {
  const bytes = Number(request.headers['content-length'] ?? maxKb * 1024);
  if (bytes > maxKb * 1024) throw tooLarge(maxKb);
  const name = poolNameFor(kind, bytes);
  const sender = leaveQueue(request, `${kind} ${accountId}`);
  const work = async (): Promise<Result> =>
    take(await readText(request, maxKb), (job, input) => pools[name].run(job, input, sender));
  return uploads[name].run(sender, work, Math.max(bytes, MB / 4));
}
