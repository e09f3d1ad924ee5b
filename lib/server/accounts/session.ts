import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { decode, encode, getToken, type JWT, type JWTDecodeParams } from 'next-auth/jwt';
import type { NextRequest, NextResponse } from 'next/server';
import { ACCOUNT_HEADER, ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import { publicOrigin } from '../settings';
import { type AccountRow, findAccount } from './accounts';

export const SIGN_IN_SECONDS = 180 * 24 * 60 * 60;

let storedSecret: string | undefined;

/** The first instance to ask makes it, and all others read that one. */
export async function signInSecret(): Promise<string> {
  if (process.env.NEXTAUTH_SECRET) return process.env.NEXTAUTH_SECRET;
  if (storedSecret) return storedSecret;
  const { value } = await (
    await database()
  )
    .insertInto('secrets')
    .values({ name: 'sign-in', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'sign-in' }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return (storedSecret = value);
}

export function isSecure(request: Request): boolean {
  return publicOrigin(request.headers).protocol === 'https:';
}

export function tokenFor({ id, version }: AccountRow): JWT {
  return { sub: id, version };
}

/** A token cannot be taken back, so each request checks that its account's version has not moved on. */
export async function accountOfToken(token: JWT | null): Promise<AccountRow | undefined> {
  const account = token?.sub ? await findAccount('id', token.sub) : undefined;
  return account?.version === token?.version ? account : undefined;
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

export async function visitor(request: NextRequest): Promise<AccountRow | undefined> {
  const [secret, secureCookie] = [await signInSecret(), isSecure(request)];
  return accountOfToken(await getToken({ req: request, secret, secureCookie, decode: decodeOnce }));
}

export async function signedIn(request: NextRequest): Promise<AccountRow> {
  const account = await visitor(request);
  const meant = request.headers.get(ACCOUNT_HEADER) ?? account?.id;
  if (!account || account.id !== meant) throw new ApiError(401, 'signed_out', 'Sign in first.');
  return account;
}

/** Keeps this one sign-in going when the account's version has been raised. */
export async function renewSignIn(
  request: Request,
  response: NextResponse,
  account: AccountRow,
): Promise<void> {
  const [secure, maxAge] = [isSecure(request), SIGN_IN_SECONDS];
  const token = await encode({ token: tokenFor(account), secret: await signInSecret(), maxAge });
  const name = `${secure ? '__Secure-' : ''}next-auth.session-token`;
  response.cookies.set(name, token, { httpOnly: true, sameSite: 'lax', path: '/', secure, maxAge });
}
