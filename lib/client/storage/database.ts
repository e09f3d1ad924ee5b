import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { atom } from 'jotai';
import type { Recording } from '@/game/engine/recording';
import { store } from '../store';

/** A version of a save. A write that holds an outdated stamp has missed another tab's. */
export interface SaveVersion {
  id: string;
  name: string;
  stamp: string;
}

export interface StoredSave extends SaveVersion {
  recording: Recording;
  savedAt: number;
  automatic: boolean;
  /** On an autosave: the named save that its game was last saved as or loaded from. */
  savedAs?: SaveVersion;
}

export interface StoredRun {
  id: string;
  board: string;
  recording: Recording;
  finishedAt: number;
}

interface Stores extends DBSchema {
  saves: { key: string; value: StoredSave };
  runs: { key: string; value: StoredRun; indexes: { board: string } };
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;

/** Rejects while storage is blocked, and tries again at the next call. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB<Stores>('kuvid', 1, {
    upgrade(db) {
      db.createObjectStore('saves', { keyPath: 'id' });
      db.createObjectStore('runs', { keyPath: 'id' }).createIndex('board', 'board');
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

/** Counts changes to storage, in this tab and in others, so that lists can follow them. */
export const storageChangesAtom = atom(0);
let otherTabs: BroadcastChannel | undefined;

function channel(): BroadcastChannel {
  return (otherTabs ??= new BroadcastChannel('kuvid-storage'));
}

storageChangesAtom.onMount = (set) => {
  channel().onmessage = () => set((count) => count + 1);
};

export function announceChange(): void {
  store.set(storageChangesAtom, (count) => count + 1);
  channel().postMessage(null);
}
