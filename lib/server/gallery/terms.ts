// A level is filed under terms, and each term has its levels in every order. So a page reads only its own rows.
import { nameKey } from '@/lib/formats/accounts';

/** A word is filed under its first letters, at each of these lengths. */
const LENGTHS = [3, 5, 8];

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** In small letters, and without accents. */
export function wordsOf(text: string): string[] {
  const plain = nameKey(text)
    .normalize('NFD')
    .replaceAll(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize()
    .replaceAll(/['’]/g, '');
  return [...segmenter.segment(plain)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

export const ALL = 'all';
export const gameTerm = (game: string): string => `game ${game}`;
export const authorTerm = (accountId: string): string => `author ${accountId}`;

const startOf = (word: string, length: number): string => `word ${[...word].slice(0, length).join('')}`;

/** The narrowest term that has every level with a word that starts so. A word of one or two letters must be whole. */
export function wordTerm(word: string): string {
  return startOf(word, LENGTHS.findLast((length) => length <= [...word].length) ?? Infinity);
}

export function termsOf(title: string, game: string, authorId: string | null): string[] {
  const starts = wordsOf(title).flatMap((word) => LENGTHS.map((length) => startOf(word, length)));
  return [...new Set([ALL, gameTerm(game), ...(authorId ? [authorTerm(authorId)] : []), ...starts])];
}
