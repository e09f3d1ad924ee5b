import type { SelectQueryBuilder } from 'kysely';
import type { AnyConfig } from '@/game/engine/definition';
import { ApiError } from '@/lib/formats/api';
import { GALLERY_PAGE, type Gallery, type Level, type ListedLevel, type Sort } from '@/lib/formats/levels';
import { readCode } from '@/lib/formats/typed';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';
import { ALL, authorTerm, gameTerm, wordsOf, wordTerm } from './terms';

const SHIPPED_AUTHOR = 'KuVid';
const MOST_WORDS = 6;
const ORDERS = { new: 'listed_at', liked: 'likes', hardest: 'hardness' } as const;

const noSuchLevel = (): ApiError =>
  new ApiError(
    404,
    'not_found',
    'No level has this link. It may be cut short, or the level may have been removed.',
  );

type Row = Omit<ListedLevel, 'author' | 'isShipped'> & { author: string | null };

/** The levels that anyone can see. */
function visible(db: Database): SelectQueryBuilder<Tables, 'levels', Row> {
  return db
    .selectFrom('levels')
    .leftJoin('accounts', 'accounts.id', 'levels.author_id')
    .select([
      'levels.code',
      'title',
      'accounts.name as author',
      'levels.game',
      'players',
      'winners',
      'levels.likes',
    ])
    .where('suspended_at', 'is', null) as unknown as SelectQueryBuilder<Tables, 'levels', Row>;
}

function listed<Found extends Row>(row: Found): Found & ListedLevel {
  return { ...row, author: row.author ?? SHIPPED_AUTHOR, isShipped: row.author === null || undefined };
}

export interface Search {
  sort: Sort;
  page: number;
  text: string;
  game?: string;
  authorId?: string;
}

export async function listLevels({ sort, page, text, game, authorId }: Search): Promise<Gallery> {
  const words = wordsOf(text)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_WORDS);
  if (text.trim() && words.length === 0) return { levels: [], hasMore: false };
  const [term = ALL] = [
    ...(authorId ? [authorTerm(authorId)] : []),
    ...words.map(wordTerm),
    ...(game ? [gameTerm(game)] : []),
  ];
  let query = visible(await database())
    .innerJoin('level_terms as filed', 'filed.code', 'levels.code')
    .where('filed.term', '=', term)
    .$if(game !== undefined, (all) => all.where('levels.game', '=', game ?? ''));
  // Not LIKE, to which _ in a word would mean something.
  for (const word of words)
    query = query.where((row) =>
      row(row.fn('replace', ['words', row.val(` ${word}`), row.val('')]), '<>', row.ref('words')),
    );
  for (const column of new Set([ORDERS[sort], 'listed_at', 'code'] as const))
    query = query.orderBy(`filed.${column}`, 'desc');
  const rows = await query
    .limit(GALLERY_PAGE + 1)
    .offset((page - 1) * GALLERY_PAGE)
    .execute();
  return { levels: rows.slice(0, GALLERY_PAGE).map(listed), hasMore: rows.length > GALLERY_PAGE };
}

/** It takes a code as it was typed or pasted, and throws a 404 if there is none. */
export async function findLevel(typed: string, accountId?: string): Promise<Level & { bytes: number }> {
  const db = await database();
  const { authorId, config, ...level } = await visible(db)
    .innerJoin('challenges', 'challenges.code', 'levels.code')
    .select(['rules_version as rulesVersion', 'config', 'seed', 'score', 'ticks', 'bytes'])
    .select(['remix_of as remixOf', 'author_id as authorId'])
    .where('levels.code', '=', readCode(typed))
    .executeTakeFirstOrThrow(noSuchLevel);
  const original =
    level.remixOf && (await visible(db).where('levels.code', '=', level.remixOf).executeTakeFirst());
  const played = db.selectFrom('level_players').select('liked').where('code', '=', level.code);
  const own = accountId ? await played.where('account_id', '=', accountId).executeTakeFirst() : undefined;
  return {
    ...listed(level),
    config: JSON.parse(config) as AnyConfig,
    ...(original && { original: { title: original.title, author: listed(original).author } }),
    ...(accountId && {
      you: { isAuthor: authorId === accountId, hasPlayed: Boolean(own), likes: own?.liked === 1 },
    }),
  };
}
