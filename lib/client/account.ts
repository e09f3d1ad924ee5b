import { atom } from 'jotai';
import { shallowEqualObjects } from 'shallow-equal';
import { nameKey } from '@/lib/formats/accounts';
import type { Account, Restore } from '@/lib/formats/api';
import { api, hasStatus } from './api';
import { notify } from './notices';
import { announceChange, storageChangesAtom } from './storage/changes';
import type { Departure } from './storage/schema';
import {
  adoptOwner,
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

async function fateOf(id: string): Promise<'deleted' | 'lost' | 'ended'> {
  const { isDeleted, isUnknown } = await api<{ isDeleted: boolean; isUnknown?: true }>(
    'GET',
    `/accounts/${id}`,
  );
  return isDeleted ? 'deleted' : isUnknown ? 'lost' : 'ended';
}

function explain({ account: { name }, reason }: Departure): string {
  if (reason === 'deleted')
    return `The account “${name}” was deleted, so all that it held is cleared from this device.`;
  if (reason === 'lost')
    return `This site no longer has the account “${name}”. Create it again here, under that name, and your games go back into it.`;
  return 'You have been signed out. Sign in again to see your saves.';
}

interface Visit {
  account: Account | null;
  restore?: Restore;
}

/** Asks the server who is signed in. */
export async function refreshAccount(): Promise<Visit> {
  const turn = turns;
  const before = await storedAccount().catch(() => store.get(accountAtom) ?? null);
  await finishSignOut();
  const visit = await api<Visit>('GET', '/account');
  const { account } = visit;
  const departure: Departure | undefined =
    before && before.id !== account?.id
      ? { account: before, reason: await fateOf(before.id), pending: false }
      : undefined;
  // If another tab has signed in or out meanwhile, the answer may be from before that.
  const now = await storedAccount().catch(() => before);
  if (turn !== turns || now?.id !== before?.id) return refreshAccount();

  if (departure && (departure.reason === 'deleted' || !account)) notify({ text: explain(departure) });
  if (!shallowEqualObjects(before, account)) await become(account, departure);
  if (account && account.id !== before?.id) await settleHiddenOwners().catch(() => {});
  return visit;
}

/**
 * Looks after accounts that have left this browser. One that has been deleted is cleared. One that a restore has lost
 * joins the account that now has its name.
 */
export async function settleHiddenOwners(): Promise<void> {
  const account = await storedAccount();
  for (const { id, name = '' } of await hiddenOwners()) {
    const fate = await fateOf(id);
    if (fate === 'deleted') await forgetOwner(id);
    if (fate === 'lost' && account && nameKey(name) === nameKey(account.name))
      await adoptOwner(id, account.id);
  }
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
    if (!hasStatus(error, 0, 401) || (await fateOf(account.id)) !== 'deleted') throw error;
  });
  await become(null, { account, reason: 'deleted', pending: false });
}
