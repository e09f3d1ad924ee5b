import { format } from 'node:util';
import pino, { type Logger, type LoggerOptions } from 'pino';
import { settings } from '../settings';
import { shared } from '../shared';

/** Only these parts of an error are written. A database's errors have others, which quote the rows at fault. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { name, message, code, stack, cause: cause instanceof Error ? cause.message : undefined };
}

/** Writes a line of JSON for each event. */
export function log(): Logger {
  return shared('log', () => {
    // A line that cannot be written, as on a full disk, is dropped. To report that would be another line.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
    const options: LoggerOptions = {
      level: settings().KUVID_LOG_LEVEL,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: describe },
    };
    return pino(options, process.stdout);
  });
}

export function logError(error: unknown, message: string = 'Something failed'): void {
  log().error({ error }, message);
}

/** Next reports to the console, over many lines. */
export function logConsole(): void {
  for (const level of ['warn', 'error'] as const)
    console[level] = (...parts: unknown[]) =>
      log()[level](
        { error: parts.find((part) => part instanceof Error) },
        format(...parts.filter((part) => !(part instanceof Error))),
      );
}
