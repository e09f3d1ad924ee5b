import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MB and three passes. Each hash names its own cost, so that this can rise. */
const COST = { N: 32768, r: 8, p: 3 };

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$');
}

export async function matchesPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return false;
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Digits and capitals, less those that are misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A code as it was meant, whatever its case, spacing and look-alike letters. */
export function readCode(typed: string): string {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^0-9A-Z]/g, '');
  return bare.replaceAll('O', '0').replaceAll(/[IL]/g, '1');
}

/** 100 random bits, so a fast hash is enough. */
export function newRecoveryCode(): { recoveryCode: string; hash: string } {
  const recoveryCode = Array.from({ length: 4 }, () => randomCode(5)).join('-');
  return { recoveryCode, hash: digest(readCode(recoveryCode)) };
}
