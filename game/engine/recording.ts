import * as z from 'zod';
import { type AnyConfig, type GameDefinition, MAX_SEED, MAX_TICKS, type Tagged } from './definition';

export const FORMAT = 1;
export const MAX_COMMANDS = 150_000;

/** A save, a replay and a checked score are all this. */
export interface Recording {
  format: typeof FORMAT;
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  seed: number;
  ticks: number;
  score: number;
  /** Each is given to the step that follows `tick` finished ticks. */
  commands: [tick: number, command: Tagged][];
  /** In the save of a race: the other field. */
  rival?: Recording;
}

/** Its message is a sentence for the player. */
export class RecordingError extends Error {}

const NEWER = 'This save comes from a newer version of the game. Reload the page to update, then try again.';
const header = z.object({ format: z.number(), game: z.string() });
const body = z.object({
  format: z.literal(FORMAT),
  rulesVersion: z.int().min(1),
  config: z.record(z.string(), z.unknown()),
  seed: z.int().min(0).max(MAX_SEED),
  ticks: z.int().min(0).max(MAX_TICKS),
  score: z.number(),
  commands: z.custom<unknown[]>(Array.isArray),
  rival: z.looseObject({}).optional(),
});

function damaged(cause: string): RecordingError {
  return new RecordingError(`This save is damaged: ${cause}`);
}

/** The id of the game that a recording belongs to. */
export function gameOf(data: unknown): string {
  const parsed = header.safeParse(data);
  if (!parsed.success) throw new RecordingError('This is not a saved game.');
  if (parsed.data.format > FORMAT) throw new RecordingError(NEWER);
  return parsed.data.game;
}

// One entry at a time, so that a hostile list stops at its first fault.
function parseCommands(game: GameDefinition, entries: unknown[], ticks: number): Recording['commands'] {
  if (entries.length > MAX_COMMANDS) {
    throw new RecordingError('This save is too large: it has more than 150,000 commands.');
  }
  const entry = z.tuple([z.int(), game.command]);
  let earliest = 0;
  return entries.map((data, index) => {
    const parsed = entry.safeParse(data).data;
    if (!parsed) throw damaged(`command ${index + 1} is not one of ${game.title}’s.`);
    if (parsed[0] < earliest || parsed[0] >= ticks) throw damaged(`command ${index + 1} is out of order.`);
    earliest = parsed[0];
    return parsed;
  });
}

/** Checks the shape of untrusted data. Only a replay shows whether it holds. */
export function parseRecording(game: GameDefinition, data: unknown): Recording {
  if (gameOf(data) !== game.id) throw new RecordingError(`This save is of another game than ${game.title}.`);
  const parsed = body.safeParse(data);
  if (!parsed.success) throw damaged(`its “${String(parsed.error.issues[0]?.path[0])}” is missing or wrong.`);
  const { format, rulesVersion, seed, ticks, score } = parsed.data;
  if (rulesVersion > game.rulesVersion) throw new RecordingError(NEWER);
  const config = game.config.safeParse(parsed.data.config);
  if (!config.success) {
    const [issue] = config.error.issues;
    throw issue?.code === 'unrecognized_keys' ? new RecordingError(NEWER) : damaged(issue?.message ?? '');
  }
  const commands = parseCommands(game, parsed.data.commands, ticks);
  const own = { format, game: game.id, rulesVersion, config: config.data, seed, ticks, score, commands };
  if (!parsed.data.rival) return own;

  const rival = parseRecording(game, { ...parsed.data.rival, rival: undefined });
  const terms = (each: Recording): string => JSON.stringify([each.rulesVersion, each.config, each.seed]);
  const isRace = (game.race?.modeOf(own.config) ?? 'solo') !== 'solo' && terms(own) === terms(rival);
  if (!isRace) throw damaged('its two fields are not of one race.');
  return { ...own, rival };
}

/** Whether one recording is a point on the way to another. */
export function leadsTo(earlier: Recording, later: Recording): boolean {
  const upTo = ({ game, rulesVersion, config, seed, commands }: Recording): string =>
    JSON.stringify([game, rulesVersion, config, seed, commands.filter(([tick]) => tick < earlier.ticks)]);
  const rivalsAgree = !earlier.rival || (later.rival !== undefined && leadsTo(earlier.rival, later.rival));
  return earlier.ticks <= later.ticks && upTo(earlier) === upTo(later) && rivalsAgree;
}
