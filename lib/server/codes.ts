import { createHash, randomBytes } from 'node:crypto';

/** Digits and capitals, less those that are misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A letter or digit for each byte. */
export function codeOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function randomCode(length: number): string {
  return codeOf(randomBytes(length));
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
