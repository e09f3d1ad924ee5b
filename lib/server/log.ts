import { format } from 'node:util';
import pino from 'pino';

/** Only these parts of an error are written. A database's errors have others, which quote the rows at fault. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { name, message, code, stack, cause: cause instanceof Error ? cause.message : undefined };
}

/** Writes a line of JSON for each event. */
export const log = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { error: describe },
  },
  process.stdout,
);

export function logError(error: unknown, message: string = 'Something failed'): void {
  log.error({ error }, message);
}

export function startLog(least: string): void {
  log.level = least;
  // A line that cannot be written, as on a full disk, is dropped. To report that would be another line.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  process.on('unhandledRejection', (error) => logError(error));
  // Next reports to the console, over many lines.
  for (const level of ['warn', 'error'] as const)
    console[level] = (...parts: unknown[]) =>
      log[level](
        { error: parts.find((part) => part instanceof Error) },
        format(...parts.filter((part) => !(part instanceof Error))),
      );
}
