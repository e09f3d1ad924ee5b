// A room as it is stored. Its logs are kept beside it.
import type { Progress, Ranking } from '@/game/engine/ranking';
import type { Strength } from '@/game/engine/definition';
import type { CupPlayer, EntrantView, MemberView, RoomTerms } from '@/lib/formats/rooms';

export interface Member extends Omit<MemberView, 'isHere'> {
  tokenHash: string;
  accountId?: string;
  /** Of the secret that all tabs of their browser share. */
  deviceHash?: string;
  /** A bot's. */
  strength?: Strength;
  /** Their account's name, to which `name` may add a number. */
  accountName?: string;
  /** How long it is since their connection was last seen. */
  absentMs: number;
  /** They have pressed Leave. As after a closed tab, they keep their points. */
  hasLeft?: boolean;
  /** The last round that they played, so that a table's seats go round. */
  lastRound: number;
}

export interface Entrant extends Omit<EntrantView, 'result'> {
  tokenHash: string;
  accountId?: string;
  strength?: Strength;
  commandCount: number;
  score: number;
  /** At a table, as the game stands. */
  place: number;
  tally?: number;
  points: number;
}

/** What is known of one field: how far its log reaches, and what a replay of that has shown. */
export interface FieldRecord extends Progress {
  throughTick: number;
  /** How long its log has stood still, while the server was there to see. */
  silentMs: number;
  sentCount: number;
  receivedCount: number;
  /** For each attack on it: where its log was when that was announced, and the tick by which it must be in the log. */
  toldTicks: number[];
  dueTicks: number[];
}

export interface Round {
  /** Names it outside its room. */
  id: string;
  number: number;
  terms: Required<RoomTerms>;
  /** Since it began, by a clock that cannot be set. Negative during the countdown. */
  clockMs: number;
  /** The part of that in which the server was down or stalled. */
  lostMs: number;
  entrants: Entrant[];
  fields: FieldRecord[];
  ranking?: Ranking;
  wasEnded?: boolean;
  /** Whether it is in its accounts' histories. */
  isKept?: boolean;
}

interface Cup {
  rounds: RoomTerms[];
  /** The number of the room's round with which it began. */
  firstRound?: number;
  played: number;
  players: (CupPlayer & { tokenHash: string })[];
}

export interface Room {
  terms: RoomTerms;
  isLocked?: boolean;
  hasMadeUpNames?: boolean;
  cup?: Cup;
  /** In the order in which they came, except that one who is handed the room goes first. */
  members: Member[];
  memberCount: number;
  /** The token hashes, device hashes and account ids of those whom the host has removed. */
  removed: string[];
  roundCount: number;
  round: Round | null;
}

export function newRoom(terms: RoomTerms): Room {
  return { terms, members: [], memberCount: 0, removed: [], roundCount: 0, round: null };
}

export function isPlaying(room: Room): room is Room & { round: Round } {
  return room.round !== null && !room.round.ranking;
}
