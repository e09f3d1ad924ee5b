import * as z from 'zod';
import { text } from './names';
import { isVisible } from './typed';

export const MAX_PLAYER_NAME = 40;
const MIN_PASSWORD = 8;
const MAX_PASSWORD = 200;

/** By the code that a provider's sign-in comes back with. */
export const SIGN_IN_REFUSALS = {
  suspended: 'This account is suspended. Ask whoever runs this site.',
  closed: 'This site takes no new accounts. Ask whoever runs it for one, or play as a guest.',
};

/** What two names share if they differ only in case, width or unseen characters. */
export function nameKey(name: string): string {
  const seen = name.normalize('NFKC').replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
  return seen.toLowerCase().toUpperCase().toLowerCase().normalize().replaceAll(/\s+/g, ' ').trim();
}

const length = `A name has 2 to ${MAX_PLAYER_NAME} characters.`;

const nameRules = z
  .string()
  .trim()
  .normalize()
  .max(MAX_PLAYER_NAME, { error: length, abort: true })
  .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, { error: 'A name cannot hold control characters.' })
  .refine((name) => name === '' || isVisible(name), {
    error: 'A name needs something that can be seen.',
    abort: true,
  })
  .refine((name) => nameKey(name).length >= 2, { error: length });

const passwordRules = z
  .string()
  .max(MAX_PASSWORD, { error: `A password can have at most ${MAX_PASSWORD} characters.` });

export const playerName = text(nameRules, 'A name is needed.');
export const typedPassword = text(passwordRules, 'A password is needed.');
export const newPassword = text(
  passwordRules.min(MIN_PASSWORD, { error: `A password needs at least ${MIN_PASSWORD} characters.` }),
  'A password is needed.',
);
