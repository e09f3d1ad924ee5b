// A published level is a challenge with a title, which its author has listed.
import { findGame } from '@/game/registry';
import { ApiError } from '@/lib/formats/api';
import { readCode } from '@/lib/formats/typed';
import { addChallenge, rowOf } from '../challenges/make';
import { digest } from '../codes';
import { changeAccount } from '../database/quota';
import type { Database } from '../database/tables';
import type { RunJob } from '../replay/pools';
import type { SharedRun } from '../replay/run';
import { countPlayer } from '../runs/level-players';
import { authorTerm, termsOf, wordsOf } from './terms';

const MOST_LEVELS = 200;

interface Listing {
  code: string;
  title: string;
  authorId: string | null;
  remixOf: string | null;
  listedAt: number;
}

export async function listLevel(
  db: Database,
  { summary, sky }: SharedRun,
  { code, title, authorId, remixOf, listedAt }: Listing,
): Promise<void> {
  const { game, score } = summary;
  const orders = { listed_at: listedAt, likes: 0 };
  const toBeat = findGame(game)?.isWon ? null : score;
  await db
    .insertInto('levels')
    .values({
      code,
      game,
      title,
      words: ` ${wordsOf(title).join(' ')}`,
      ...orders,
      author_id: authorId,
      sky: digest(sky),
      remix_of: remixOf,
      to_beat: toBeat,
      players: 0,
      winners: 0,
    })
    .execute();
  await db
    .insertInto('level_terms')
    .values(termsOf(title, game, authorId).map((term) => ({ term, code, ...orders, hardness: 0 })))
    .execute();
}

async function checkCount(db: Database, accountId: string): Promise<void> {
  const own = await db
    .selectFrom('level_terms')
    .select('code')
    .where('term', '=', authorTerm(accountId))
    .execute();
  if (own.length >= MOST_LEVELS)
    throw new ApiError(
      413,
      'quota',
      `An account has at most ${MOST_LEVELS} levels in the gallery. Remove one first.`,
    );
}

/** Checks the author's run, and gives the level's code. */
export async function publishLevel(accountId: string, body: string, runJob: RunJob): Promise<string> {
  const run = await runJob('readLevel', body);
  const { isWon } = await runJob('replayRun', run.recording);
  if (findGame(run.summary.game)?.isWon && !isWon)
    throw new ApiError(422, 'bad_recording', 'This run was not won. To publish a level, beat it first.');

  return changeAccount(accountId, async (db) => {
    const code = await addChallenge(db, { ...rowOf(run, [accountId, 'level']), account_id: accountId });
    const find = (wanted: string): Promise<{ code: string } | undefined> =>
      db.selectFrom('levels').select('code').where('code', '=', wanted).executeTakeFirst();
    if (await find(code)) return code;
    await checkCount(db, accountId);
    // What it was made from may have been removed meanwhile.
    const original = await find(readCode(run.remixOf ?? ''));
    await listLevel(db, run, {
      code,
      title: run.title,
      authorId: accountId,
      remixOf: original?.code ?? null,
      listedAt: Date.now(),
    });
    await countPlayer(db, code, accountId, true);
    return code;
  });
}
