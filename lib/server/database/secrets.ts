import { createHmac, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { database } from './database';

type Name = 'sign-in' | 'seal';

/** The first instance to ask makes it, and all others read that one. */
async function readOrMake(name: Name): Promise<string> {
  const db = await database();
  const { value } =
    (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst()) ??
    (await db
      .insertInto('secrets')
      .values({ name, value: randomBytes(32).toString('base64url') })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
      .returning('value')
      .executeTakeFirstOrThrow());
  return value;
}

/** Kept only briefly, since a backup with other secrets may be restored while the site runs. */
const known = new LRUCache<Name, string>({
  max: 2,
  ttl: 1000,
  fetchMethod: readOrMake,
  allowStaleOnFetchRejection: true,
});

export function storedSecret(name: Name): Promise<string> {
  return known.forceFetch(name);
}

/** A keyed hash, which only this site can make. A round carries one, since a forfeit does not show in its logs. */
export async function sealOf(text: string): Promise<string> {
  const key = await storedSecret('seal');
  return createHmac('sha256', key).update(text).digest('base64url');
}
