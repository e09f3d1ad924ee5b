import { atom } from 'jotai';
import { shallowEqualObjects } from 'shallow-equal';
import type { Account } from '@/lib/formats/api';
import { api } from './api';
import { notify } from './notices';
import { storageChangesAtom } from './storage/changes';
import { forgetOwner, storeAccount, storedAccount } from './storage/owner';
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

/** Counts this tab's sign-ins and sign-outs, so that an answer from before one is not believed. */
let turns = 0;

async function become(account: Account | null): Promise<void> {
  turns++;
  // With storage blocked a player can still sign in, if only to see the leaderboards and their account.
  await storeAccount(account).catch(() => {});
  show(account);
}

/** Asks the server who is signed in. */
export async function refreshAccount(): Promise<Account | null> {
  const [turn, before] = [turns, await storedAccount().catch(() => store.get(accountAtom) ?? null)];
  const { account } = await api<{ account: Account | null }>('GET', '/account');
  if (turn !== turns) return refreshAccount();
  if (before && !account) notify({ text: 'You have been signed out. Sign in again to see your saves.' });
  if (!shallowEqualObjects(before, account)) await become(account);
  return account;
}

const auth = (): Promise<typeof import('next-auth/react')> => import('next-auth/react');

export async function signInWithPassword(name: string, password: string): Promise<void> {
  // next-auth leaves the page if the server is away, and says nothing of use if it refuses this address.
  await api('POST', '/auth/session', { body: await api('GET', '/auth/csrf') });
  const result = await (await auth()).signIn('credentials', { name, password, redirect: false });
  if (result?.error) throw new Error(result.error);
  if (!(await refreshAccount()))
    throw new Error('The browser refused the sign-in cookie. Allow cookies for this site.');
}

export async function signInWithProvider(id: string, returnTo: string): Promise<void> {
  await (await auth()).signIn(id, { callbackUrl: returnTo });
}

/** What is pending stays in storage, out of sight, until its owner signs in again. */
export async function signOut(): Promise<void> {
  await api('POST', '/auth/signout', { body: { ...(await api<object>('GET', '/auth/csrf')), json: 'true' } });
  await become(null);
}

export async function deleteAccount({ id }: Account, password?: string): Promise<void> {
  await api('DELETE', '/account', { as: id, body: { password } });
  await forgetOwner(id).catch(() => {});
  await become(null);
}
