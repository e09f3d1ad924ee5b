import type { Kysely } from 'kysely';

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** A board is in rising order of the last three fields: of equal scores, the first to arrive ranks higher. */
export interface Place {
  board: string;
  negated_score: number;
  achieved_at: number;
  run_id: string;
}

/** A save or a draft. */
export interface DocumentRow {
  id: string;
  account_id: string;
  revision: number;
  /** Its revision in the backup, if it has been restored from one. */
  restored_revision: number | null;
  /** A tombstone keeps its id and revision only. */
  deleted: Flag;
  name: string;
  game: string;
  saved_at: number;
  /** On the uploader's word. Null counts as 0. */
  finished: Flag | null;
  /** The id of the document that this is a second version of. */
  conflict_of: string | null;
  bytes: number;
  content: string;
}

// Times are milliseconds since 1970. Recordings and configs are JSON text.
export interface Tables {
  secrets: { name: string; value: string };
  accounts: {
    id: string;
    name: string;
    name_key: string;
    /** Null for an account that signs in through a provider. */
    password: string | null;
    recovery: string | null;
    /** The recovery code that set this password, by which a repeat of that request is known. */
    spent_recovery: string | null;
    /** Raised to end every sign-in. */
    version: number;
    created_at: number;
    suspended_at: number | null;
  };
  /** So that devices can tell a deleted account from one that a restored backup lacks. */
  deleted_accounts: { id: string };
  ended_sign_ins: { account_id: string; id: string };
  identities: { provider: string; subject: string; account_id: string };

  saves: DocumentRow;
  drafts: DocumentRow;
  runs: {
    id: string;
    account_id: string;
    /** Rises with each upload and change, so that a device can ask for those that it lacks. It follows the clock. */
    number: number;
    game: string;
    rules_version: number;
    seed: number;
    ticks: number;
    score: number;
    ranked: Flag;
    won: Flag | null;
    finished_at: number;
    bytes: number;
    /** For a race: a `RaceSummary`. */
    race: string | null;
    /** In a room: the rivals' accounts in the order of the race's `names`, joined by commas. */
    rival_id: string | null;
    /** Of a round whose fields are in `round_fields`. */
    round_id: string | null;
    /** If another account had the same run first: the run's id. This row then has an `id` of its own. */
    copy_of: string | null;
    /** When it reached the server, which decides ties. Where that is not known, `finished_at` stands in. */
    arrived_at: number | null;
    config: string;
    recording: string;
  };
  /** So that a run which the host has removed is not taken again, and its player's devices hear of that. */
  removed_runs: { account_id: string; id: string; number: number };
  challenges: {
    code: string;
    /** Null for a guest's, which has a `nickname` instead. */
    account_id: string | null;
    nickname: string | null;
    /** The codes of the challenge that it replies to, and of the one that began the exchange. */
    answers: string | null;
    first: string | null;
    /** Stands for its run, its maker and what it answers, so that sending it twice makes one. */
    fingerprint: string;
    /** Of the secret by which a guest shows that it is theirs. */
    key_hash: string | null;
    /** A keyed hash of the address that it came from, for that address's share. Null where that is not known. */
    sender: string | null;
    /** Of its commands, so that a run which is sent back twice is listed once. */
    run_hash: string;
    game: string;
    rules_version: number;
    board: string;
    seed: number;
    ticks: number;
    score: number;
    created_at: number;
    opened_at: number;
    bytes: number;
    config: string;
    recording: string;
  };
  /** A challenge that is listed in the gallery. */
  levels: {
    code: string;
    /** Null for one that comes with the game. */
    author_id: string | null;
    game: string;
    title: string;
    /** Of its title, as a search reads them, each after a space. */
    words: string;
    /** A hash of its `skyKey`. */
    sky: string;
    remix_of: string | null;
    /** In a game that cannot be won: its author's score. */
    to_beat: number | null;
    listed_at: number;
    players: number;
    winners: number;
    likes: number;
  };
  /** What a level is filed under, with all that it is sorted by. */
  level_terms: { term: string; code: string; listed_at: number; likes: number; hardness: number };
  level_players: { code: string; account_id: string; won: Flag; liked: Flag };
  /** Drawn when it is first asked for. A card is a PNG in base64, and a picture is SVG. */
  level_pictures: { code: string; kind: 'card' | 'picture'; content: string };
  /** One person's report of a name: an account's, the nickname on a guest's challenge, or a level's title. */
  reports: {
    fingerprint: string;
    account_id: string | null;
    challenge: string | null;
    name: string;
    created_at: number;
  };
  /** Each player's best on each board. */
  bests: Place & { account_id: string };
  /** `ahead` counts the bests that rank above a place, which need not be anyone's. */
  milestones: Place & { ahead: number };
  /** `room` is a JSON document, and null once the room has expired. */
  rooms: { code: string; version: number; racing: Flag; touched_at: number; room: string | null };
  /** A room's finished rounds, as JSON. */
  rounds: { code: string; number: number; finished_at: number; bytes: number; round: string };
  /** Each field of a round that is too large for one recording, once for all its players. */
  round_fields: { round_id: string; field: number; finished_at: number; bytes: number; recording: string };
  /** The logs of a room's last round, in pieces. `side` is the field's index. */
  batches: { code: string; round: number; side: number; through_tick: number; commands: string };
}

/** Every table that there is or has been. Each comes after those that it refers to. */
export const TABLE_NAMES = Object.keys({
  secrets: 0,
  accounts: 0,
  deleted_accounts: 0,
  ended_sign_ins: 0,
  identities: 0,
  attempts: 0,
  saves: 0,
  drafts: 0,
  runs: 0,
  removed_runs: 0,
  challenges: 0,
  levels: 0,
  level_terms: 0,
  level_players: 0,
  level_pictures: 0,
  reports: 0,
  bests: 0,
  milestones: 0,
  rooms: 0,
  rounds: 0,
  round_fields: 0,
  batches: 0,
} satisfies Record<keyof Tables | 'attempts', 0>);

export type Database = Kysely<Tables>;
