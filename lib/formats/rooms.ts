// What a room and its members say to each other.
import type { JSONPatchOperation } from 'immutable-json-patch';
import * as z from 'zod';
import { type AnyConfig, MAX_SEED, MAX_TICKS, STRENGTHS, TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Ranking } from '@/game/engine/ranking';
import { MAX_FIELDS, MAX_PLAYERS } from '@/game/engine/recording';
import { playerName } from './accounts';
import type { ApiError } from './api';
import type { LogPiece } from './logs';
import { text } from './names';

export const SOCKET_PATH = '/socket';
export const MAX_CUP_ROUNDS = 12;
export const MAX_SPECTATORS = 50;
export const COUNTDOWN_MS = 3000;
/** A player whose log has stood still for this long forfeits. */
export const GRACE_MS = 20_000;
/** So does a racer whose game is this far behind the clock, and someone at a table who is away for this long. */
export const LONG_GRACE_MS = 60_000;
/** The most that one batch holds. */
export const BATCH = { ticks: 600, commands: 1000 } as const;
export const REACTIONS = ['Nice', 'Ha', 'On fire', 'Ouch', 'Good game'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const ticksIn = (ms: number): number => (ms * TICKS_PER_SECOND) / 1000;

/** A member's secret, which their client makes. */
export const memberToken = text(
  z.string().regex(/^[\w-]{20,100}$/, { error: 'A token has 20 to 100 letters and digits.' }),
  'A token is needed.',
);

/** A game and its rules, as a host asks for them. */
export const choiceSchema = z.object({
  game: z.string(),
  /** Without it, the newest. */
  rules: z.int().min(1).optional(),
  config: z.record(z.string(), z.unknown()).default({}),
  seed: z.int().min(0).max(MAX_SEED).optional(),
  isTable: z.boolean().default(false),
});
export type Choice = z.infer<typeof choiceSchema>;

const tick = z.int().min(0).max(MAX_TICKS);
const list = (max: number): z.ZodType<unknown[]> =>
  z.custom<unknown[]>((value) => Array.isArray(value) && value.length <= max, {
    error: `A message holds a list of at most ${max} commands.`,
  });
const round = z.int().min(0);

export const messageSchema = z.discriminatedUnion('type', [
  /** Asks for the room, and for each log of a round from a tick on. */
  z.object({
    type: z.literal('sync'),
    epoch: z.int(),
    round,
    fromTicks: z.custom<unknown[]>(Array.isArray).pipe(z.array(tick).max(MAX_PLAYERS)),
    /** The only fields whose logs are wanted, in the answer and in updates from now on. */
    fields: z
      .custom<unknown[]>(Array.isArray)
      .pipe(z.array(z.int().min(0)).max(MAX_FIELDS))
      .optional(),
    /** Of the room as the sender has it. Changes then come as patches. */
    version: z.int().optional(),
  }),
  /** In a race: all that the server has not confirmed of the sender's log. */
  z.object({
    type: z.literal('batch'),
    round,
    fromTick: tick,
    throughTick: tick,
    commands: list(BATCH.commands),
  }),
  /** At a table, where the server stamps them. */
  z.object({ type: z.literal('commands'), round, commands: list(20) }),
  z.object({ type: z.literal('rename'), name: playerName }),
  z.object({ type: z.literal('watch'), isWatching: z.boolean() }),

  z.object({ type: z.literal('react'), reaction: z.enum(REACTIONS) }),
  z.object({ type: z.literal(['give-up', 'leave']) }),
  // The host's alone.
  /** A game, with the rules that suit a room. */
  z.object({ type: z.literal('pick'), game: z.string() }),
  z.object({ type: z.literal('choose'), choice: choiceSchema }),
  z.object({ type: z.literal(['remove', 'hand-over']), member: z.int() }),
  z.object({ type: z.literal('add-bot'), strength: z.enum(STRENGTHS).default('normal') }),
  z.object({ type: z.literal(['lock', 'make-up-names']), isOn: z.boolean() }),
  z.object({ type: z.literal('drop-from-cup'), index: z.int().min(0) }),
  z.object({ type: z.literal(['start', 'end', 'add-to-cup', 'close-cup']) }),
]);
export type Message = z.infer<typeof messageSchema>;

export interface RoomTerms {
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  /** Without one, every round gets a new sky. */
  seed?: number;
  /** Whether all play on one field. */
  isTable: boolean;
}

export interface MemberView {
  id: number;
  /** Rises each time that their page is loaded. Only the newest may act. */
  visit: number;
  name: string;
  kind: 'account' | 'guest' | 'bot';
  /** Null for one who watches, waits for a seat or is away. */
  seat: number | null;
  isHere: boolean;
  isWatching: boolean;

  points: number;
}

export type Forfeit = 'left' | 'late' | 'behind' | 'ignored';

interface Attack {
  attack: string;
  /** The index of its sender among the entrants. */
  from: number;
}

export interface EntrantView {
  /** Null for a computer that the rules have seated. */
  member: number | null;
  name: string;
  isBot: boolean;
  forfeit?: Forfeit;
  /** Those sent to them, in order. */
  attacks: Attack[];
  /** Once the round is decided. */
  result?: {
    /** At a table, the tally that decides places. */
    score: number;
    points: number;
  };
}

export interface RoundView {
  number: number;
  terms: Required<RoomTerms>;
  /** In a race each has the field of the same index. At a table each has that seat. */
  entrants: EntrantView[];
  ranking?: Ranking;
  /** Whether the host ended it early. */
  wasEnded?: boolean;
}

export interface CupPlayer {
  member: number;
  name: string;
  /** For each of the cup's rounds that they have played. */
  results: ({ score: number; points: number } | null)[];
}

export interface CupView {
  rounds: RoomTerms[];
  hasBegun: boolean;
  /** How many of its rounds are decided. */
  played: number;
  players: CupPlayer[];
}

/** All of it is stored before anyone sees it. */
export interface RoomView {
  /** Rises when another server takes the room over. Logs may then have gone back by a second. */
  epoch: number;
  /** Rises with each change. */
  version: number;

  host: number | null;
  terms: RoomTerms;
  /** If so, no newcomer is let in. */
  isLocked?: boolean;
  hasMadeUpNames?: boolean;
  cup?: CupView;
  members: MemberView[];
  round: RoundView | null;
}

/** How a round's logs have grown. */
export interface Update {
  /** Of the room as it was last sent. */
  version: number;
  /** Since the round began, and negative during the countdown. */
  clockMs: number;
  pieces: (LogPiece & { field: number })[];
  /** In a race, a few times a second: each field's score, and which games have ended. */
  standings?: { scores: number[]; done: number[] };
  /** At a table: the hash of the server's state. */
  check?: { tick: number; hash: number };
}

/** Turns one version of the room into the next, as JSON Patch. */
export interface Patch {
  from: number;
  changes: JSONPatchOperation[];
}

export interface SyncAnswer {
  /** Left out if the sender has it. */
  room?: RoomView;
  update: Update;
  /** Whether the logs go on beyond these pieces. */
  hasMore: boolean;
}

export interface Welcome {
  member: number;
  visit: number;
  /** An address of the site that other devices can open, if the one in use is this computer's own. */
  address?: string;
}

export type Refusal = Pick<ApiError, 'status' | 'code' | 'message'>;
export type Reply = { error: Refusal } | { answer?: SyncAnswer };

/** What the server sends on a socket. After `refused` it closes it. */
export interface ServerEvents {
  welcome(welcome: Welcome): void;
  refused(refusal: Refusal): void;
  /** Refuses a message that asked for no acknowledgement. */
  declined(refusal: Refusal): void;
  room(room: RoomView): void;
  patch(patch: Patch): void;
  /** Sent every few seconds, so that a client can tell that it has missed a change. */
  version(version: number): void;
  update(update: Update): void;
  reaction(reaction: { member: number; reaction: Reaction }): void;
}
