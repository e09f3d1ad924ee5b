// KuVid's shapes and spin once gave a run a board of its own.
import { createHash } from 'node:crypto';
import { type Kysely, sql } from 'kysely';

type Row = Record<string, string | number>;
type Boards = Kysely<Record<'bests' | 'milestones' | 'runs', Row>>;

const LOOKS = { alphaStructure: 'bent', betaStructure: 'branched', alphaSpin: false, betaSpin: false };
const RULES = { unit: 15, difficulty: 'medium', seconds: 600, pace: 100, breaking: 'full' };
const RACES = { mode: 'solo', rival: 'normal', cure: 5, rivalPowerups: true };
const COUNTS = { Atoms: 100, Molecules: 100, Blockers: 10, Powerups: 20, Shields: 20 };

/** KuVid's settings in rules 1. */
function defaultOf(key: string): unknown {
  const count = Object.entries(COUNTS).find(([ending]) => key.endsWith(ending))?.[1];
  return ({ ...LOOKS, ...RULES, ...RACES } as Record<string, unknown>)[key] ?? count;
}

function boardOf(config: object, seed: string | number, hasLooks: boolean): string {
  const changes = Object.entries(config).filter(
    ([key, value]) => value !== defaultOf(key) && (hasLooks || !(key in LOOKS)),
  );
  const query = new URLSearchParams(changes);
  query.sort();
  return createHash('sha256').update(`kuvid/1?${query}#${seed}`).digest('base64url');
}

/** Moves a best to a board, unless the player has a better one there. */
async function move(db: Boards, best: Row, board: string): Promise<void> {
  await db
    .deleteFrom('bests')
    .where((row) => row.and({ account_id: best.account_id, board: best.board }))
    .execute();
  await db
    .insertInto('bests')
    .values({ ...best, board })
    .onConflict((conflict) =>
      conflict
        .columns(['account_id', 'board'])
        .doUpdateSet({ ...best, board })
        .where(
          sql<boolean>`(excluded.negated_score, excluded.achieved_at) < (bests.negated_score, bests.achieved_at)`,
        ),
    )
    .execute();
}

async function setMilestones(db: Boards, board: string): Promise<void> {
  await db.deleteFrom('milestones').where('board', '=', board).execute();
  await sql`
    insert into milestones (board, negated_score, achieved_at, run_id, ahead)
    select * from (
      select board, negated_score, achieved_at, run_id,
        row_number() over (order by negated_score, achieved_at, run_id) - 1 as ahead
      from bests where board = ${board}
    ) as places
    where ahead > 0 and ahead % 250 = 0`.execute(db);
}

export async function mergeBoardsSplitByLooks(db: Boards): Promise<void> {
  const bests = await db
    .selectFrom('bests')
    .innerJoin('runs', 'runs.id', 'bests.run_id')
    .selectAll('bests')
    .select(['config', 'seed'])
    .where('game', '=', 'kuvid')
    .where((row) => row('config', 'like', '%"linear"%').or('config', 'like', '%Spin":true%'))
    .execute();
  const changed = new Set<string>();
  for (const { config, seed, ...best } of bests) {
    const rules = JSON.parse(String(config)) as object;
    const isForAnySeed = best.board === boardOf(rules, 'any', true);
    const board = boardOf(rules, isForAnySeed ? 'any' : Number(seed), false);
    await move(db, best as Row, board);
    changed.add(String(best.board)).add(board);
  }
  for (const board of changed) await setMilestones(db, board);
}
