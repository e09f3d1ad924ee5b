import { atom } from 'jotai';
import { store } from '../store';

/** Counts changes to storage, in this tab and in others, so that lists can follow them. */
export const storageChangesAtom = atom(0);
/** Counts this tab's changes that the server should hear of. */
export const uploadsAtom = atom(0);

let otherTabs: BroadcastChannel | undefined;

function channel(): BroadcastChannel {
  return (otherTabs ??= new BroadcastChannel('kuvid-storage'));
}

storageChangesAtom.onMount = (set) => {
  channel().onmessage = () => set((count) => count + 1);
};

export function announceChange({ upload }: { upload?: boolean } = {}): void {
  store.set(storageChangesAtom, (count) => count + 1);
  if (upload) store.set(uploadsAtom, (count) => count + 1);
  channel().postMessage(null);
}
