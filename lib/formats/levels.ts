// The gallery. A level is anything that was built in any game, and published with its author's run.
import * as z from 'zod';
import type { Challenge } from './challenges';
import { text } from './names';
import { isVisible } from './typed';

export const MAX_TITLE = 40;
export const GALLERY_PAGE = 20;
export const SORTS = ['new', 'liked', 'hardest'] as const;
export type Sort = (typeof SORTS)[number];

export const levelTitle = text(
  z
    .string()
    .trim()
    .normalize()
    .max(MAX_TITLE, { error: `A title can have at most ${MAX_TITLE} characters.`, abort: true })
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, { error: 'A title cannot hold control characters.' })
    .refine(isVisible, { error: 'A title needs something that can be seen.' }),
  'A level needs a title.',
);

export interface ListedLevel {
  code: string;
  title: string;
  author: string;
  game: string;
  /** Accounts that have finished it, those of them that have beaten it, and those that like it. */
  players: number;
  winners: number;
  likes: number;
  /** It comes with the game, and its run is a bot's. */
  isShipped?: true;
}

export interface Gallery {
  levels: ListedLevel[];
  hasMore: boolean;
  /** The host has closed publishing. */
  isClosed?: true;
}

export interface Level
  extends ListedLevel, Pick<Challenge, 'rulesVersion' | 'config' | 'seed' | 'score' | 'ticks'> {
  /** The code of the level that it was made from and, while that is listed, its credit. */
  remixOf: string | null;
  original?: Pick<ListedLevel, 'title' | 'author'>;
  /** For the account that asks. */
  you?: { isAuthor: boolean; hasPlayed: boolean; likes: boolean };
}
