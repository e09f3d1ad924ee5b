import { atom } from 'jotai';
import { refreshAccount, settleHiddenOwners } from '../account';
import { hasStatus } from '../api';
import { pushChallenges } from '../challenges';
import { messageOf, notify } from '../notices';
import { uploadsAtom } from '../storage/changes';
import { KINDS } from '../storage/collections';
import { GUEST } from '../storage/schema';
import { store } from '../store';

import { fetchRounds } from './rounds';

const POLL_MS = 30_000;
const FIRST_RETRY_MS = 2000;

/** Why the last sync failed, if it did. */
export const syncProblemAtom = atom<string | null>(null);

/** The account whose saves and runs have all been fetched since the page opened. */
export const syncedAtom = atom<string | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;
let running: Promise<unknown> = Promise.resolve();
let queued: Promise<unknown> | undefined;

/** Saves, drafts and runs go side by side. If one fails, the others are still waited for, so that no two syncs overlap. */
async function exchangeAll(owner: string): Promise<void> {
  // Loaded on demand, since a guest needs neither.
  const [{ syncDocuments }, { syncRuns }] = await Promise.all([import('./documents'), import('./runs')]);
  const parts = [...KINDS.map((kind) => syncDocuments(kind, owner)), syncRuns(owner)];
  await Promise.allSettled(parts);
  await Promise.all(parts);
}

async function exchange(): Promise<unknown> {
  clearTimeout(timer);
  try {
    const { account, restore } = await refreshAccount();
    if (restore) await (await import('./restore')).followRestore(account?.id ?? GUEST, restore);
    const isWaiting = await fetchRounds();
    if (account) await exchangeAll(account.id);
    await pushChallenges();
    store.set(syncProblemAtom, null);
    store.set(syncedAtom, account?.id ?? null);
    retryMs = FIRST_RETRY_MS;
    if (account || isWaiting) timer = setTimeout(syncIfSeen, POLL_MS);
  } catch (error) {
    if (!hasStatus(error, 401)) store.set(syncProblemAtom, messageOf(error));
    if (navigator.onLine) timer = setTimeout(syncNow, retryMs);
    retryMs = Math.min(2 * retryMs, POLL_MS);
    return error;
  }
}

/** Sends what is pending and fetches what is new. Never rejects: it gives the failure, and tries again later. */
export function syncNow(): Promise<unknown> {
  return (queued ??= running =
    running.then(() => {
      queued = undefined;
      return exchange();
    }));
}

/** Syncs, and warns if the server could not store the change. Being offline needs no warning. */
async function upload(): Promise<void> {
  const failure = await syncNow();
  if (!hasStatus(failure, 503) || failure.code === 'busy') return;
  notify({ tone: 'warning', text: `Kept on this device, and sent later. ${failure.message}` });
}

function syncIfSeen(): void {
  if (!document.hidden) void syncNow();
}

/** Keeps this tab in step with the server, until the returned function is called. */
export function startSync(): () => void {
  const listening = new AbortController();
  window.addEventListener('online', syncNow, listening);
  window.addEventListener('focus', syncNow, listening);
  document.addEventListener('visibilitychange', syncIfSeen, listening);
  const unsubscribe = store.sub(uploadsAtom, upload);
  // If this fails, the next page that loads tries again.
  syncNow()
    .then(settleHiddenOwners)
    .catch(() => {});
  return () => {
    listening.abort();
    unsubscribe();
    clearTimeout(timer);
  };
}
