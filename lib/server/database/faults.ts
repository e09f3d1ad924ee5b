import { ApiError } from '@/lib/formats/api';
import type { Refusal } from '@/lib/formats/rooms';
import { logError } from '../log';

/** By SQLite's and PostgreSQL's error codes. */
const CAUSES = new Map<unknown, string>([
  ...['SQLITE_FULL', '53100'].map((code) => [code, 'The server’s disk is full.'] as const),
  ...['SQLITE_READONLY', '25006'].map((code) => [code, 'The server’s storage is read-only.'] as const),
]);

/** The last time that the database could not write, for a cause that waiting a moment does not mend. */
export const lastWriteFault: { error?: unknown; at: number } = { at: -Infinity };

/** What to tell a player of an error that is no fault of their request. */
export function storageFault(error: unknown): ApiError {
  const cause = CAUSES.get((error as { code?: unknown } | undefined)?.code);
  if (cause && error !== lastWriteFault.error)
    Object.assign(lastWriteFault, { error, at: performance.now() });
  return new ApiError(503, 'unavailable', cause ?? 'The server cannot reach its storage just now.');
}

/** What to tell the client of any error. One that is no fault of theirs is logged. */
export function refusalOf(error: unknown): Refusal {
  if (!(error instanceof ApiError)) logError(error);
  const { status, code, message } = error instanceof ApiError ? error : storageFault(error);
  return { status, code, message };
}
