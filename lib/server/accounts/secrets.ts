import { randomBytes } from 'node:crypto';
import { database } from '../database/database';

const known = new Map<string, string>();

/** The first instance to ask makes it, and all others read that one. */
export async function storedSecret(name: 'sign-in' | 'seal'): Promise<string> {
  const cached = known.get(name);
  if (cached) return cached;
  const { value } = await (
    await database()
  )
    .insertInto('secrets')
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  known.set(name, value);
  return value;
}
