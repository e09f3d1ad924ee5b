import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { nameKey } from '@/lib/formats/accounts';
import { readCode } from '@/lib/formats/typed';
import { codeOf, digest, randomCode } from '../codes';
import { busyWith, Queue } from '../limits/queue';
import { rates } from '../limits/rates';

/** 32 MB and three passes. Each hash names its own cost, so that this can rise. */
const COST = { N: 32768, r: 8, p: 3 };

const KEY_BYTES = 32;
const CODE_LENGTH = 20;

const inGroups = (letters: string): string => letters.replaceAll(/.{5}(?=.)/g, '$&-');

/**
 * The key that is stored, and from the bytes that follow it a recovery code of 100 bits. Since the code can be worked
 * out again from the password, a request whose answer was lost can be given the same one.
 */
async function derive(
  password: string,
  salt: string,
  cost: typeof COST,
): Promise<{ key: Buffer; code: string }> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  const bytes = await new Promise<Buffer>((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES + CODE_LENGTH, options, (error, derived) =>
      error ? reject(error) : resolve(derived),
    ),
  );
  return { key: bytes.subarray(0, KEY_BYTES), code: inGroups(codeOf(bytes.subarray(KEY_BYTES))) };
}

export async function hashPassword(password: string): Promise<{ hash: string; recoveryCode: string }> {
  const salt = randomBytes(16).toString('hex');
  const { key, code } = await derive(password, salt, COST);
  return {
    hash: ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$'),
    recoveryCode: code,
  };
}

/** Gives nothing if the password is wrong. */
export async function verifyPassword(
  password: string,
  hash: string | null | undefined,
): Promise<{ recoveryCode: string } | undefined> {
  if (!hash) return undefined;
  const [, N, r, p, salt = '', stored = ''] = hash.split('$');
  const { key, code } = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(key, Buffer.from(stored, 'hex')) ? { recoveryCode: code } : undefined;
}

export function randomRecoveryCode(): string {
  return inGroups(randomCode(CODE_LENGTH));
}

/** A code is too long to guess, so a fast hash is enough. */
export function hashRecoveryCode(typed: string): string {
  return digest(readCode(typed));
}

/** Hashes run on Node's four threads, which files and gzip need too. */
export const hashing = new Queue({
  running: { all: 2, address: 1 },
  waiting: { all: 1000, address: 120 },
  refusal: busyWith('sign-ins'),
});

/**
 * Lets someone try a secret of an account. A guess is counted before it is checked, so that many at once gain nothing,
 * and a right one is forgiven. A new password raises the account's version, and so starts the count again.
 */
export async function guess<Proof>(
  secret: 'password' | 'recovery code',
  { name, version = 0 }: { name: string; version?: number },
  address: string,
  verify: () => Promise<Proof | undefined>,
): Promise<Proof | undefined> {
  const account = digest(JSON.stringify([secret, nameKey(name), version]));
  await rates.guesses.spend(address);
  return hashing.run({ address }, async () => {
    await rates.ownWrongGuesses.spend(account + address);
    await rates.wrongGuesses.spend(account);
    const proof = await verify();
    if (proof)
      await Promise.all([
        rates.ownWrongGuesses.forget(account + address),
        rates.wrongGuesses.forget(account),
      ]);
    return proof;
  });
}
