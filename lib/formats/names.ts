import * as z from 'zod';

const MAX_SAVE_NAME = 60;

/** In two steps, since zod would measure anything that has a `length`, text or not, and can throw at that. */
export function text(rules: z.ZodString, ifMissing: string): z.ZodType<string> {
  return z.string({ error: ifMissing }).pipe(rules);
}

const saveNameRules = z
  .string()
  .trim()
  .min(1, { error: 'A save needs a name.' })
  .max(MAX_SAVE_NAME, { error: `A save’s name can have at most ${MAX_SAVE_NAME} characters.` })
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, { error: 'A save’s name cannot hold control characters.' });

export const saveName = text(saveNameRules, 'A save needs a name.');

/** Shortens a name as far as it takes for a suffix to fit. */
export function withSuffix(name: string, suffix: string): string {
  return name.slice(0, MAX_SAVE_NAME - suffix.length).replace(/\p{Cs}$/u, '') + suffix;
}

export function nameFromFile(fileName: string, gameId: string): string {
  const stem = fileName.replace(/\.\w+$/, '').replace(`.${gameId}`, '');
  return saveName.safeParse(withSuffix(stem, '')).data ?? 'Imported game';
}
