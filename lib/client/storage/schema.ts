// What the browser's database holds. Every record belongs to an owner, or to a record that does, except the settings.
import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';
import type { FieldRecording, Recording } from '@/game/engine/recording';
import type { Checkpoint } from '@/game/engine/replay';
import type { Account, Replay, RunSummary } from '@/lib/formats/api';
import type { Design } from '@/lib/formats/documents';

/** The owner of what is stored while no one is signed in. */
export const GUEST = '';

/** A version of a document's content, which a rename leaves alone. A write that holds an outdated stamp has missed another tab's or device's. */
export interface Version {
  id: string;
  name: string;
  stamp: string;
}

export interface Syncable {
  /** An account's id, or `GUEST`. */
  owner: string;
  /** Whether the server has yet to hear of it. */
  pending: boolean;
  /** Why the server last turned it down. */
  refusal?: string;
}

/** What saves and drafts have in common. */
export interface DocumentFacts extends Version, Syncable {
  savedAt: number;
  /** An autosave, which stays on the device. */
  automatic?: boolean;
  /** A save whose game is over, so there is nothing to continue. */
  isFinished?: boolean;
  /** The server's revision that this was made from, or 0. */
  revision: number;
  /** While it is pending: that revision's name and fingerprint, which show what each device has changed. */
  base?: { name: string; print: string };
  /** Fingerprints of uploads that had no answer, by which we know them if they did arrive. */
  unanswered?: string[];
  /** Kept until the server has been told. */
  deleted?: boolean;
  /** Two devices changed one document, and this is the second version: the id of the first. */
  conflictOf?: string;
}

export interface SaveFacts extends DocumentFacts {
  /** On an autosave: the named save that its game was last saved as or loaded from. */
  savedAs?: Version;
}

/** A recording without its commands. */
interface Outline extends Omit<Recording, 'commands' | 'rivals'> {
  rivals?: Omit<FieldRecording, 'commands'>[];
}

/** A save's commands are kept apart from it, so that a list of saves is quick to read. */
export interface StoredSave extends SaveFacts {
  outline: Outline;
  /** How many commands each field has. */
  lengths: number[];
}

export interface WholeSave extends SaveFacts {
  recording: Recording;
}

export interface StoredDraft extends DocumentFacts {
  design: Design;
}

export interface StoredRun extends RunSummary, Syncable {
  /** Its owner, while it is pending. A boolean cannot be indexed. */
  unsentBy?: string;
}

/** A challenge that was made in this browser. */
export interface StoredChallenge {
  /** Its key or, if it has none, its code. */
  id: string;
  owner: string;
  /** Once the server has answered. */
  code?: string;
  /** What makes it again under the same code, if a restore loses it. */
  request?: { key: string; run: string; answers?: string; name?: string; madeAt: number };
  /** The server has it as a guest's. */
  isGuests: boolean;
  /** A restore may have lost it. It is sent again, and until this time a failure is not final. */
  resendUntil?: number;
}

/** A round in a room that this browser has begun, and has yet to fetch. */
export interface OpenRound {
  code: string;
  number: number;
  token: string;
  owner: string;
}

/** An account that has signed in here, or the guest. */
export interface Owner {
  id: string;
  /** An account's name, or the nickname that the guest last gave. */
  name?: string;
  /** How far the account's runs have been fetched. */
  runCursor?: number;
  /** The last restore after which this owner's things were compared with the server's. */
  restoredAt?: number;
  /** By a challenge's code: how many replies others had made when it was last opened here. */
  seenReplies?: Record<string, number>;
}

/** The last account to leave this browser. */
export interface Departure {
  account: Account;
  /** `ended` is by a change of password elsewhere, or by the cookie's age. `lost` is by a restore. */
  reason: 'signed out' | 'ended' | 'deleted' | 'lost';
  /** Whether the server has yet to hear of the sign-out. */
  pending: boolean;
}

interface Owned<Key, Value> {
  key: Key;
  value: Value;
  indexes: { owner: string };
}

export interface Stores extends DBSchema {
  owners: { key: string; value: Owner };
  saves: Owned<string, StoredSave>;
  /** A piece of a save's commands, as JSON text with a log for each field. */
  logs: { key: [save: string, commandsBefore: number]; value: string };
  /** By an autosave's id. */
  checkpoints: { key: string; value: { release: string; fields: Checkpoint[] } };
  drafts: Owned<string, StoredDraft>;
  runs: { key: [owner: string, id: string]; value: StoredRun; indexes: { owner: string; unsentBy: string } };
  /** Of the runs played on this device, by run id. */
  recordings: { key: string; value: Replay['recording'] };
  /** `stamp` is replaced at each change to the runs. `packed` is a copy of one owner's, made since the last. */
  runList: { key: 'stamp' | 'packed'; value: string };
  challenges: Owned<string, StoredChallenge>;
  rounds: Owned<[code: string, number: number, token: string], OpenRound>;
  /** The browser's own, whoever is signed in. */
  settings: { key: 'current'; value: object };
  account: { key: 'current' | 'departure'; value: Account | Departure | null };
}

export type Change = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;
