import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { FieldRecording, Recording } from '@/game/engine/recording';
import type { Checkpoint } from '@/game/engine/replay';
import type { Account, Replay, RunSummary } from '@/lib/formats/api';
import { upgrade, VERSION } from './upgrade';

/** The owner of what is stored while no one is signed in. */
export const GUEST = '';

/** A version of a save's content, which a rename leaves alone. A write that holds an outdated stamp has missed another tab's or device's. */
export interface SaveVersion {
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

export interface SaveFacts extends SaveVersion, Syncable {
  savedAt: number;
  /** Autosaves stay on the device. */
  automatic: boolean;
  /** Its game is over, so there is nothing to continue. */
  isFinished?: boolean;
  /** On an autosave: the named save that its game was last saved as or loaded from. */
  savedAs?: SaveVersion;
  /** The server's revision that this was made from, or 0. */
  revision: number;
  /** Fingerprints of uploads that had no answer, by which we know them if they did arrive. */
  unanswered?: string[];
  /** Kept until the server has been told. */
  deleted?: boolean;
  /** Set aside, because another device changed the same save. */
  conflict?: boolean;
}

export interface StoredRun extends RunSummary, Syncable {
  /** Its owner, while it is pending. A boolean cannot be indexed. */
  unsentBy?: string;
}

/** The last account to leave this browser. */
export interface Departure {
  account: Account;
  /** `ended` is by a change of password elsewhere, or by the cookie's age. */
  reason: 'signed out' | 'ended' | 'deleted';
  /** Whether the server has yet to hear of the sign-out. */
  pending: boolean;
}

export interface Stores extends DBSchema {
  saves: { key: string; value: StoredSave; indexes: { owner: string } };
  /** A piece of a save's commands, as JSON text with a log for each field. */
  logs: { key: [save: string, commandsBefore: number]; value: string };
  /** By an autosave's id. */
  checkpoints: { key: string; value: { release: string; fields: Checkpoint[] } };
  runs: { key: [owner: string, id: string]; value: StoredRun; indexes: { owner: string; unsentBy: string } };
  /** Of the runs played on this device, by run id. */
  recordings: { key: string; value: Replay['recording'] };
  /** How many of an account's runs have been fetched. */
  cursors: { key: string; value: number };
  settings: { key: 'current' | 'challenges' | 'rounds'; value: object };
  /** `stamp` is replaced at each change to the runs. `packed` is a copy of one owner's, made since the last. */
  runList: { key: 'stamp' | 'packed'; value: string };
  account: { key: 'current' | 'departure'; value: Account | Departure | null };
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;

/** Rejects while storage is blocked, and tries again at the next call. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB<Stores>('kuvid', VERSION, {
    upgrade: (db, from, _, change) => void upgrade(db, from, change).catch(() => change.abort()),
    // A newer release in another tab is waiting to upgrade the database.
    blocking() {
      void opening?.then((db) => db.close());
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export type Change = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;

/** All of it is stored or none, and no other tab writes in between. `work` may wait for storage only. */
export async function transact<Result>(work: (change: Change) => Promise<Result>): Promise<Result> {
  const db = await database();
  const change = db.transaction([...db.objectStoreNames], 'readwrite');
  const [result] = await Promise.all([work(change), change.done]);
  return result;
}

/** A round in a room that this browser has begun, and has yet to fetch. */
export interface OpenRound {
  code: string;
  number: number;
  token: string;
  owner: string;
}
