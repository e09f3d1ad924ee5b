import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Recording } from '@/game/engine/recording';
import type { Account, Replay, RunSummary } from '@/lib/formats/api';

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

export interface StoredSave extends SaveVersion, Syncable {
  recording: Recording;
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

export interface StoredRun extends RunSummary, Syncable {}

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
  runs: { key: [owner: string, id: string]; value: StoredRun; indexes: { owner: string } };
  /** Of the runs played on this device, by run id. */
  recordings: { key: string; value: Replay['recording'] };
  /** How many of an account's runs have been fetched. */
  cursors: { key: string; value: number };
  settings: { key: 'current' | 'challenges' | 'rounds'; value: object };
  account: { key: 'current' | 'departure'; value: Account | Departure | null };
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;

/** Rejects while storage is blocked, and tries again at the next call. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB<Stores>('kuvid', 1, {
    upgrade(db) {
      db.createObjectStore('saves', { keyPath: 'id' }).createIndex('owner', 'owner');
      db.createObjectStore('runs', { keyPath: ['owner', 'id'] }).createIndex('owner', 'owner');
      for (const name of ['recordings', 'cursors', 'settings', 'account'] as const)
        db.createObjectStore(name);
    },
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
