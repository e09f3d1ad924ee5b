import * as z from 'zod';

export const MAX_SAVE_NAME = 60;

export const saveName = z
  .string({ error: 'A save needs a name.' })
  .trim()
  .min(1, { error: 'A save needs a name.' })
  .max(MAX_SAVE_NAME, { error: `A save’s name can have at most ${MAX_SAVE_NAME} characters.` })
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, { error: 'A save’s name cannot hold control characters.' });

/** Shortens a name as far as it takes for a suffix to fit. */
export function withSuffix(name: string, suffix: string): string {
  return name.slice(0, MAX_SAVE_NAME - suffix.length).replace(/\p{Cs}$/u, '') + suffix;
}

export function nameFromFile(fileName: string, gameId: string): string {
  const stem = fileName.replace(/\.\w+$/, '').replace(`.${gameId}`, '');
  return saveName.safeParse(withSuffix(stem, '')).data ?? 'Imported game';
}
