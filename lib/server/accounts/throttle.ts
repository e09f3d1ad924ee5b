import { nameKey } from '@/lib/formats/accounts';
import { ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import { digest } from './passwords';

const WINDOW_MINUTES = 10;

/** Counts an attempt in the database, so that all instances share the count, and refuses one too many. */
export async function countAttempt(subject: string[], limit: number, weight: number = 1): Promise<void> {
  const db = await database();
  const now = Date.now();
  await db.deleteFrom('attempts').where('until', '<', now).execute();
  const { count, until } = await db
    .insertInto('attempts')
    .values({ key: digest(JSON.stringify(subject)), count: weight, until: now + WINDOW_MINUTES * 60_000 })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((row) => ({ count: row('attempts.count', '+', weight) })),
    )
    .returning(['count', 'until'])
    .executeTakeFirstOrThrow();
  if (count <= limit) return;
  const minutes = Math.ceil((until - now) / 60_000);
  throw new ApiError(429, 'throttled', `Too many attempts. Try again in ${minutes} min.`);
}

/**
 * Lets someone try a secret of an account. A guess is counted before it is checked, so that many at once
 * gain nothing, and a right one is forgiven. One address alone cannot lock an account for others. A new password
 * raises the account's version, and so starts the count again.
 */
export async function guess<Proof>(
  secret: 'password' | 'recovery code',
  { name, version = 0 }: { name: string; version?: number },
  address: string,
  verify: () => Promise<Proof | undefined>,
): Promise<Proof | undefined> {
  const account = [secret, nameKey(name), String(version)];
  const pair = [...account, address];
  await countAttempt(pair, 10);
  await countAttempt(account, 50);
  await countAttempt(['guesses from', address], 1000);
  const proof = await verify();
  if (!proof) return undefined;
  const keys = [pair, account].map((subject) => digest(JSON.stringify(subject)));
  await (await database()).deleteFrom('attempts').where('key', 'in', keys).execute();
  return proof;
}
