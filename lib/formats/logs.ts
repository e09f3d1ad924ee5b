import type { Log } from '@/game/engine/recording';

/** Commands that have been given already, and the tick that they reach. One that comes over the network grows. */
export interface KnownLog {
  commands: Log;
  throughTick: number;
}

/** The commands from one tick up to, and not on, another. */
export interface LogPiece extends KnownLog {
  fromTick: number;
}

/** What a log has from a tick on. It ends early, between two ticks, once it has `maxCommands`. */
export function pieceOf(
  { commands, throughTick }: KnownLog,
  fromTick: number,
  maxCommands: number = Infinity,
): LogPiece {
  const start = commands.findLastIndex(([tick]) => tick < fromTick) + 1;
  const lastTick = commands[start + maxCommands - 1]?.[0] ?? Infinity;
  const through = Math.max(fromTick, Math.min(throughTick, lastTick + 1));
  let end = start;
  while ((commands[end]?.[0] ?? Infinity) < through) end++;
  return { fromTick, throughTick: through, commands: commands.slice(start, end) };
}

/** Adds what is new in a piece. Tells whether it could: a piece that starts beyond the log's end is left out. */
export function extend(log: KnownLog, { fromTick, throughTick, commands }: LogPiece): boolean {
  if (fromTick > log.throughTick) return false;
  for (const entry of commands) if (entry[0] >= log.throughTick) log.commands.push(entry);
  log.throughTick = Math.max(log.throughTick, throughTick);
  return true;
}
