import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import { LRUCache } from 'lru-cache';
import { decode, encode, getToken, type JWT, type JWTDecodeParams } from 'next-auth/jwt';
import type { NextApiRequest } from 'next';
import { ACCOUNT_HEADER, ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import { publicOrigin } from '../addresses';
import { settings } from '../settings';
import type { AccountRow } from './accounts';
import { storedSecret } from '../database/secrets';

export const SIGN_IN_SECONDS = 180 * 24 * 60 * 60;

export async function signInSecret(): Promise<string> {
  return settings().NEXTAUTH_SECRET ?? storedSecret('sign-in');
}

export function isSecure(request: IncomingMessage): boolean {
  return publicOrigin(request.headers).protocol === 'https:';
}

export const signedOut = (): ApiError => new ApiError(401, 'signed_out', 'Sign in first.');

export function tokenFor({ id, version }: AccountRow): JWT {
  return { sub: id, version, signIn: randomUUID() };
}

/** Names a sign-in through all renewals of its cookie. A cookie that has no such name goes by its own id. */
export function signInOf(token: JWT): string {
  return String(token.signIn ?? token.jti);
}

/** A token cannot be taken back, so each request checks that its sign-in has not been ended. */
async function holderOf(token: JWT | null): Promise<AccountRow | undefined> {
  if (!token?.sub) return undefined;
  const db = await database();
  const ended = db
    .selectFrom('ended_sign_ins')
    .select('id')
    .where('account_id', '=', token.sub)
    .where('id', '=', signInOf(token));
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', token.sub)
    .where('suspended_at', 'is', null)
    .where(({ not, exists }) => not(exists(ended)))
    .executeTakeFirst();
}

export async function accountOfToken(token: JWT | null): Promise<AccountRow | undefined> {
  const account = await holderOf(token);
  return account?.version === token?.version ? account : undefined;
}

export async function endSignIn(request: IncomingMessage): Promise<void> {
  const token = await tokenOf(request);
  const account = await holderOf(token);
  if (!token || !account) return;
  const db = await database();
  await db
    .insertInto('ended_sign_ins')
    .values({ account_id: account.id, id: signInOf(token) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Decrypting a cookie is a tenth of the work of a save. */
const decrypted = new LRUCache<string, JWT>({ max: 10_000, ttl: 60_000 });

async function decodeOnce({ token = '', secret }: JWTDecodeParams): Promise<JWT | null> {
  const known = decrypted.get(token);
  if (known) return known;
  const content = await decode({ token, secret });
  if (content) decrypted.set(token, content);
  return content;
}

async function tokenOf(request: IncomingMessage): Promise<JWT | null> {
  return getToken({
    req: { headers: request.headers, cookies: parseCookie(request.headers.cookie ?? '') } as NextApiRequest,
    secret: await signInSecret(),
    secureCookie: isSecure(request),
    decode: decodeOnce,
  });
}

export async function visitor(request: IncomingMessage): Promise<AccountRow | undefined> {
  return accountOfToken(await tokenOf(request));
}

/** The account of a request whose cookie held until the last change of password. */
export async function signedOutByNewPassword(request: IncomingMessage): Promise<AccountRow | undefined> {
  const token = await tokenOf(request);
  const account = await holderOf(token);
  return account?.version === Number(token?.version) + 1 ? account : undefined;
}

export async function signedIn(request: IncomingMessage): Promise<AccountRow> {
  const account = await visitor(request);
  const meant = request.headers[ACCOUNT_HEADER] ?? account?.id;
  if (!account || account.id !== meant) throw signedOut();
  return account;
}

/** A `Set-Cookie` header that signs a browser in to the account as it is now. */
export async function signInCookie(request: IncomingMessage, account: AccountRow): Promise<string> {
  const secure = isSecure(request);
  const maxAge = SIGN_IN_SECONDS;
  const token = await encode({ token: tokenFor(account), secret: await signInSecret(), maxAge });
  const name = `${secure ? '__Secure-' : ''}next-auth.session-token`;
  return stringifySetCookie({
    name,
    value: token,
    httpOnly: true,
    sameSite: 'lax',
    path: '/',
    secure,
    maxAge,
  });
}
