import { atom } from 'jotai';
import { shallowEqualObjects } from 'shallow-equal';
import type { Account } from '@/lib/formats/api';
import { api, hasStatus } from './api';
import { notify } from './notices';
import { announceChange, storageChangesAtom } from './storage/changes';
import type { Departure } from './storage/database';
import {
  forgetOwner,
  hiddenOwners,
  storeAccount,
  storedAccount,
  storeDeparture,
  storedDeparture,
} from './storage/owner';
import { store } from './store';

/** Null for a guest, and undefined until that is known. */
export const accountAtom = atom<Account | null | undefined>(undefined);

function show(account: Account | null): void {
  if (!shallowEqualObjects(store.get(accountAtom), account)) store.set(accountAtom, account);
}

accountAtom.onMount = () => {
  const read = (): Promise<void> => storedAccount().then(show, () => show(store.get(accountAtom) ?? null));
  void read();
  return store.sub(storageChangesAtom, read);
};

/** Counts this tab's sign-ins and sign-outs, so that an answer to a request from before one can be ignored. */
let turns = 0;
/** Stands in for storage while that is blocked. */
let departureHere: Departure | undefined;

export function lastDeparture(): Promise<Departure | undefined> {
  return storedDeparture().catch(() => departureHere);
}

async function become(account: Account | null, departure?: Departure): Promise<void> {
  turns++;
  departureHere = departure ?? departureHere;
  if (departure?.reason === 'deleted') await forgetOwner(departure.account.id).catch(() => {});
  // With storage blocked a player can still sign in, if only to see the leaderboards and their account.
  await storeAccount(account, departure).catch(() => {});
  show(account);
}

/** Tells the server of a sign-out that it has not heard of. Until then the cookie is still there, and must not be used. */
export async function finishSignOut(): Promise<void> {
  const departure = await lastDeparture();
  if (!departure?.pending) return;
  await api('POST', '/auth/signout', { body: { ...(await api<object>('GET', '/auth/csrf')), json: 'true' } });
  departureHere = { ...departure, pending: false };
  await storeDeparture(departureHere).catch(() => {});
}

async function isDeleted(id: string): Promise<boolean> {
  return (await api<{ isDeleted: boolean }>('GET', `/accounts/${id}`)).isDeleted;
}

/** Asks the server who is signed in. */
export async function refreshAccount(): Promise<Account | null> {
  const turn = turns;
  const before = await storedAccount().catch(() => store.get(accountAtom) ?? null);
  await finishSignOut();
  const { account } = await api<{ account: Account | null }>('GET', '/account');
  const departure: Departure | undefined =
    before && before.id !== account?.id
      ? { account: before, reason: (await isDeleted(before.id)) ? 'deleted' : 'ended', pending: false }
      : undefined;
  // If another tab has signed in or out meanwhile, the answer may be from before that.
  const now = await storedAccount().catch(() => before);
  if (turn !== turns || now?.id !== before?.id) return refreshAccount();
  if (departure?.reason === 'deleted')
    notify({
      text: `The account “${departure.account.name}” was deleted, so its saves and runs are cleared from this device.`,
    });
  else if (departure && !account)
    notify({ text: 'You have been signed out. Sign in again to see your saves.' });
  if (!shallowEqualObjects(before, account)) await become(account, departure);
  return account;
}

/** Clears what is kept for accounts that left this browser, and have since been deleted elsewhere. */
export async function forgetDeletedOwners(): Promise<void> {
  for (const owner of await hiddenOwners()) if (await isDeleted(owner)) await forgetOwner(owner);
}

/** Takes effect at once, with or without a network. What is pending stays, out of sight, until its owner is back. */
export async function signOut(account: Account): Promise<void> {
  await become(null, { account, reason: 'signed out', pending: true });
  // Sync tries again until the server has heard.
  await finishSignOut().catch(() => announceChange({ upload: true }));
}

export async function deleteAccount(account: Account, password?: string): Promise<void> {
  await api('DELETE', '/account', { as: account.id, body: { password } }).catch(async (error: unknown) => {
    // It may have gone through, with its answer lost.
    if (!hasStatus(error, 0, 401) || !(await isDeleted(account.id))) throw error;
  });
  await become(null, { account, reason: 'deleted', pending: false });
}
