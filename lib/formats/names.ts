import * as z from 'zod';
import { isVisible } from './typed';

const MAX_SAVE_NAME = 60;

/** In two steps, since zod would measure anything that has a `length`, text or not, and can throw at that. */
export function text(rules: z.ZodString, ifMissing: string): z.ZodType<string> {
  return z.string({ error: ifMissing }).pipe(rules);
}

export function documentName(noun: string): z.ZodType<string> {
  const ifMissing = `A ${noun} needs a name.`;
  const rules = z
    .string()
    .trim()
    .refine(isVisible, { error: ifMissing })
    .max(MAX_SAVE_NAME, { error: `A ${noun}’s name can have at most ${MAX_SAVE_NAME} characters.` })
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, { error: `A ${noun}’s name cannot hold control characters.` });
  return text(rules, ifMissing);
}

export const saveName = documentName('save');
export const draftName = documentName('draft');

/** Shortens a name as far as it takes for a suffix to fit. */
export function withSuffix(name: string, suffix: string): string {
  return name.slice(0, MAX_SAVE_NAME - suffix.length).replace(/\p{Cs}$/u, '') + suffix;
}

/** What some system refuses in a file's name, or a browser replaces. */
const UNFIT_FOR_FILES = /[%/\\:*?"<>|~\p{Cc}\p{Cf}]|^[.\s]/gu;

/** A save's name is kept whole: what a file's name cannot hold is written as in a link. */
export function fileNameOf(name: string, gameId: string): string {
  const escape = (character: string): string =>
    Array.from(
      new TextEncoder().encode(character),
      (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`,
    ).join('');
  return `${name.trim().replaceAll(UNFIT_FOR_FILES, escape) || 'save'}.${gameId}.json`;
}

export function nameFromFile(fileName: string, gameId: string): string {
  // A browser numbers a second download of the same name.
  const stem = fileName.replace(/\.\w+$/, '').replace(new RegExp(`\\.${gameId}( ?\\(\\d+\\))?$`), '');
  const name = stem.replaceAll(
    /(%[0-9A-F]{2})+/g,
    (bytes) => new URLSearchParams(`_=${bytes}`).get('_') ?? bytes,
  );
  return saveName.safeParse(withSuffix(name, '')).data ?? 'Imported game';
}
