import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MB and three passes. Each hash names its own cost, so that this can rise. */
const COST = { N: 32768, r: 8, p: 3 };

const KEY_BYTES = 32;
const CODE_LENGTH = 20;

/** Digits and capitals, less those that are misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A letter or digit for each byte. */
export function codeOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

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

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

export function randomCode(length: number): string {
  return codeOf(randomBytes(length));
}

export function randomRecoveryCode(): string {
  return inGroups(randomCode(CODE_LENGTH));
}

/** A code as it was meant, whatever its case, spacing and look-alike letters. */
export function readCode(typed: string): string {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^0-9A-Z]/g, '');
  return bare.replaceAll('O', '0').replaceAll(/[IL]/g, '1');
}

/** A code is too long to guess, so a fast hash is enough. */
export function hashRecoveryCode(typed: string): string {
  return digest(readCode(typed));
}
