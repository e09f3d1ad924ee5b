import * as z from 'zod';
import { type AnyConfig, type GameDefinition, MAX_SEED, MAX_TICKS, type Tagged } from './definition';
import { type Ranking, rankingSchema } from './ranking';
import { readRaceOfTwo } from './race-of-two';
import { newestVersion, rulesOf } from './versions';

export const FORMAT = 1;
export const MAX_COMMANDS = 150_000;
/** In one recording. Those of a larger round stay on the server. */
export const MAX_FIELDS = 8;
export const MAX_PLAYERS = 40;

export type Log = [tick: number, command: Tagged][];

export interface FieldRecording {
  format: typeof FORMAT;
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  seed: number;
  ticks: number;
  score: number;
  /** Each is given to the step that follows `tick` finished ticks. */
  commands: Log;
}

/** A save, a replay and a checked score are all this: a player's field, and in a race the others. */
export interface Recording extends FieldRecording {
  rivals?: FieldRecording[];
  /** Of a race that is decided. */
  ranking?: Ranking;
  /** Of a round in a room: the server's signature on its ranking, which its logs may not show. */
  seal?: string;
  /** Of a round at a table, which has one field: the player's index in the ranking. */
  seat?: number;
  /** Beside `seat`: that player's own score, since `score` is the whole field's. */
  seatScore?: number;
  /** In place of `rivals`, where they are too many: the id under which the server has all fields, and this one's index. */
  round?: { id: string; field: number };
  /** On a save: its seed was chosen, so a restart keeps it. */
  fixedSeed?: boolean;
  /** On a save: the id of the replay that plays beside it. */
  ghost?: string;
  /** It was taken over from a replay, and so never counts as a run. */
  isPractice?: boolean;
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
});
const matchBody = z.object({
  rivals: z
    .array(z.looseObject({}))
    .min(1)
    .max(MAX_FIELDS - 1)
    .optional(),
  ranking: rankingSchema.optional(),
  seal: z
    .string()
    .regex(/^[\w-]{1,80}$/)
    .optional(),
  seat: z.int().min(0).optional(),
  seatScore: z.number().optional(),
  round: z.object({ id: z.uuid(), field: z.int().min(0) }).optional(),
  fixedSeed: z.boolean().optional(),
  ghost: z
    .string()
    .regex(/^[\w-]{1,80}$/)
    .optional(),
  isPractice: z.boolean().optional(),
});

function damaged(cause: string): RecordingError {
  return new RecordingError(`This save is damaged: ${cause}`);
}

/** The id of the game that a recording belongs to. */
export function gameOf(data: unknown): string {
  const parsed = header.safeParse(readRaceOfTwo(data));
  if (!parsed.success) throw new RecordingError('This is not a saved game.');
  if (parsed.data.format > FORMAT) throw new RecordingError(NEWER);
  return parsed.data.game;
}

// One entry at a time, so that a hostile list stops at its first fault.
function parseCommands(game: GameDefinition, entries: unknown[], ticks: number): Log {
  if (entries.length > MAX_COMMANDS) {
    throw new RecordingError('This save is too large: it has more than 150,000 commands.');
  }
  let earliest = 0;
  // The pair is checked by hand, since a schema for it would take longer than that for the command.
  return entries.map((entry, index) => {
    const isPair = Array.isArray(entry) && entry.length === 2 && Number.isSafeInteger(entry[0]);
    const command = isPair ? game.command.safeParse(entry[1]).data : undefined;
    if (!command) throw damaged(`command ${index + 1} is not one of ${game.title}’s.`);
    const [tick] = entry as [number];
    if (tick < earliest || tick >= ticks) throw damaged(`command ${index + 1} is out of order.`);
    earliest = tick;
    return [tick, command];
  });
}

function parsePart<Part>(schema: z.ZodType<Part>, data: unknown): Part {
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw damaged(`its “${String(parsed.error.issues[0]?.path[0])}” is missing or wrong.`);
  return parsed.data;
}

function parseField(game: GameDefinition, data: unknown): FieldRecording {
  if (gameOf(data) !== game.id) throw new RecordingError(`This save is of another game than ${game.title}.`);
  const { format, rulesVersion, seed, ticks, score, ...unchecked } = parsePart(body, data);
  if (rulesVersion > newestVersion(game)) throw new RecordingError(NEWER);
  const rules = rulesOf(game, rulesVersion);
  const config = rules.config.safeParse(unchecked.config);
  if (!config.success) {
    const [issue] = config.error.issues;
    throw issue?.code === 'unrecognized_keys' ? new RecordingError(NEWER) : damaged(issue?.message ?? '');
  }
  const commands = parseCommands(rules, unchecked.commands, ticks);
  return { format, game: game.id, rulesVersion, config: config.data, seed, ticks, score, commands };
}

const termsOf = ({ game, rulesVersion, config, seed }: FieldRecording): string =>
  JSON.stringify([game, rulesVersion, config, seed]);

/** Checks the shape of untrusted data. Only a replay shows whether it holds. */
export function parseRecording(game: GameDefinition, stored: unknown): Recording {
  const data = readRaceOfTwo(stored);
  const own = parseField(game, data);
  const {
    rivals: others = [],
    ranking,
    seal,
    seat,
    seatScore,
    round,
    fixedSeed,
    ghost,
    isPractice,
  } = parsePart(matchBody, data);
  const rivals = others.map((each) => parseField(game, each));
  if (round) {
    const count = ranking?.places.length ?? 0;
    if (!seal || rivals.length > 0 || round.field >= count || count > MAX_PLAYERS)
      throw damaged('its field is not of its round.');
    return { ...own, ranking, seal, round };
  }
  if (seat !== undefined) {
    const seatCount = ranking?.places.length ?? 0;
    if (!seal || rivals.length > 0 || seat >= seatCount || seatCount > (game.table?.seatNames.length ?? 0))
      throw damaged('its seat is not at a table.');
    return { ...own, ranking, seal, seat, ...(seatScore !== undefined && { seatScore }) };
  }
  if (rivals.length === 0)
    return {
      ...own,
      ...(fixedSeed && { fixedSeed }),
      ...(ghost && { ghost }),
      ...(isPractice && { isPractice }),
    };

  const isRace =
    ((seal && ranking) || (game.race?.modeOf(own.config) ?? 'solo') !== 'solo') &&
    rivals.every((each) => termsOf(each) === termsOf(own));
  if (!isRace) throw damaged('its fields are not of one race.');
  if (ranking && ranking.places.length !== rivals.length + 1)
    throw damaged('its ranking is not of its fields.');
  return {
    ...own,
    rivals,
    ...(ranking && { ranking }),
    ...(seal && { seal }),
    ...(fixedSeed && { fixedSeed }),
  };
}

export function fieldsOf(recording: Recording): [FieldRecording, ...FieldRecording[]] {
  return [recording, ...(recording.rivals ?? [])];
}

/** Whether one recording is a point on the way to another. */
export function leadsTo(earlier: Recording, later: Recording): boolean {
  const laterFields = fieldsOf(later);
  return fieldsOf(earlier).every((field, index) => {
    const other = laterFields[index];
    if (!other || other.ticks < field.ticks || termsOf(other) !== termsOf(field)) return false;
    return (
      JSON.stringify(other.commands.filter(([tick]) => tick < field.ticks)) === JSON.stringify(field.commands)
    );
  });
}
