import { finishSignOut, refreshAccount } from './account';
import { api, hasStatus } from './api';

const NO_COOKIES =
  'This browser blocks cookies, which signing in needs. Allow them for this site, and try again.';

const auth = (): Promise<typeof import('next-auth/react')> => import('next-auth/react');

/** Throws the cause if no sign-in could work. next-auth would leave the page, or say nothing of use. */
async function prepareSignIn(): Promise<void> {
  await finishSignOut();
  const askForToken = (): Promise<{ csrfToken: string }> => api('GET', '/auth/csrf');
  const first = await askForToken();
  // The token is kept in a cookie, so it is the same again unless that was refused.
  if (first.csrfToken !== (await askForToken()).csrfToken) throw new Error(NO_COOKIES);
  // Any write shows whether the server takes this page's address for its own.
  await api('POST', '/auth/session', { body: first });
}

export async function signInWithPassword(name: string, password: string): Promise<void> {
  await prepareSignIn();
  const result = await (await auth()).signIn('credentials', { name, password, redirect: false });
  if (result?.error) throw new Error(result.error);
  await confirmSignIn();
}

/** Takes up the sign-in that the server has just given this browser. */
export async function confirmSignIn(): Promise<void> {
  if (!(await refreshAccount()).account) throw new Error(NO_COOKIES);
}

export async function signInWithProvider(id: string, returnTo: string): Promise<void> {
  await prepareSignIn();
  await (await auth()).signIn(id, { callbackUrl: returnTo });
}

interface Issued {
  recoveryCode: string;
}

/** Gives the new recovery code. A lost answer is asked for again at once, before this device finds itself signed out. */
export async function changePassword(current: string, password: string, accountId?: string): Promise<string> {
  const send = (): Promise<Issued> =>
    api('PUT', '/account/password', { as: accountId, body: { current, password } });
  return (await send().catch((error: unknown) => (hasStatus(error, 0) ? send() : Promise.reject(error))))
    .recoveryCode;
}

/** Gives the new recovery code. */
export async function resetPassword(name: string, password: string, recoveryCode: string): Promise<string> {
  await prepareSignIn();
  return (await api<Issued>('POST', '/accounts/recover', { body: { name, password, recoveryCode } }))
    .recoveryCode;
}

/** Names that were asked for with no answer, and so may be ours. */
const unanswered = new Set<string>();

/** Gives the recovery code. */
export async function signUp(name: string, password: string): Promise<string> {
  await prepareSignIn();
  try {
    return (await api<Issued>('POST', '/accounts', { body: { name, password } })).recoveryCode;
  } catch (error) {
    if (hasStatus(error, 0)) unanswered.add(name);
    if (!hasStatus(error, 409) || !unanswered.has(name)) throw error;
    // Its code was lost with the answer. Setting the password again gives another.
    await signInWithPassword(name, password).catch(() => Promise.reject(error));
    return changePassword(password, password);
  }
}
