import { ApiError } from '@/lib/formats/api';

/** In SQLite and in PostgreSQL. */
const DISK_FULL: unknown[] = ['SQLITE_FULL', '53100'];

/** What to tell a player of an error that is no fault of their request. */
export function storageFault(error: unknown): ApiError {
  const isFull = error instanceof Error && 'code' in error && DISK_FULL.includes(error.code);
  const cause = isFull ? 'The server’s disk is full.' : 'The server cannot reach its storage just now.';
  return new ApiError(503, 'unavailable', cause);
}
