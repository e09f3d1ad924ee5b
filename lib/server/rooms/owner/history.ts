// Finished rounds. Each goes into its accounts' histories, and waits a while for its guests to fetch it.

import { joinFields, type OneOrMore, startingAt } from '@/game/engine/match';
import type { Ranking } from '@/game/engine/ranking';
import { type FieldRecording, FORMAT, MAX_FIELDS, type Recording } from '@/game/engine/recording';
import { ApiError, type RunSummary } from '@/lib/formats/api';
import { type KnownLog, pieceOf } from '@/lib/formats/logs';
import { namesOf } from '../../accounts/accounts';
import { poolNameFor, pools } from '../../replay/pools';
import { database } from '../../database/database';
import type { Database } from '../../database/tables';

import { sealOf } from '../../database/secrets';
import { claimOf } from '@/lib/formats/runs';
import { clearOldFields, readField, storeFields } from '../../runs/round-fields';
import { addRun } from '../../runs/store';
import { shownName } from '../rules/made-up-names';
import type { Entrant, Room, Round } from '../rules/room';

const ROUNDS_A_ROOM = 20;
/** For all rooms together. The oldest rounds make way. */
const MAX_BYTES = 256 * 1024 * 1024;

export interface FinishedRound {
  finishedAt: number;
  /** Left out where it is stored with an `id`. */
  fields?: OneOrMore<FieldRecording>;
  /** If it has more fields than a recording holds: what they are stored under. */
  id?: string;
  /** If so, no account's own name is shown with it. */
  hasMadeUpNames?: boolean;
  ranking: Ranking;
  entrants: Pick<Entrant, 'name' | 'tokenHash' | 'accountId'>[];
  /** At a table, by seat. */
  seatScores?: number[];
}

export function finishedRound(room: Room, round: Round, ranking: Ranking, logs: KnownLog[]): FinishedRound {
  const { game, rulesVersion, config, seed } = round.terms;
  const fields = round.fields.map(({ ticks, score }, index): FieldRecording => {
    const { commands } = pieceOf({ commands: logs[index]?.commands ?? [], throughTick: ticks }, 0);
    return { format: FORMAT, game, rulesVersion, config, seed, ticks, score, commands };
  });
  const entrants = round.entrants.map((entrant) => {
    const { member, tokenHash, accountId } = entrant;
    return { name: shownName(room, member, entrant), tokenHash, accountId };
  });
  const id = fields.length > MAX_FIELDS ? round.id : undefined;
  const { hasMadeUpNames } = room;
  const seatScores = round.terms.isTable ? round.entrants.map(({ score }) => score) : undefined;
  return {
    finishedAt: Date.now(),
    fields: fields as [FieldRecording],
    id,
    hasMadeUpNames,
    ranking,
    entrants,
    seatScores,
  };
}

export async function storeRound(
  db: Database,
  code: string,
  number: number,
  round: FinishedRound,
): Promise<void> {
  const { id, finishedAt, fields = [] } = round;
  if (id) await storeFields(db, id, finishedAt, fields);
  const text = JSON.stringify(id ? { ...round, fields: undefined } : round);
  await db
    .deleteFrom('rounds')
    .where('code', '=', code)
    .where('number', '<=', number - ROUNDS_A_ROOM)
    .execute();
  await db
    .insertInto('rounds')
    .values({ code, number, finished_at: finishedAt, bytes: text.length, round: text })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function clearOldRounds(maxBytes: number = MAX_BYTES): Promise<void> {
  const db = await database();
  const totals = db.selectFrom('rounds').select(({ fn }) => [
    'finished_at',
    fn
      .sum<number>('bytes')
      .over((all) => all.orderBy('finished_at', 'desc'))
      .as('total'),
  ]);
  const newestOver = db
    .selectFrom(totals.as('totals'))
    .select(({ fn }) => fn.max('finished_at').as('at'))
    .where('total', '>', maxBytes);
  await db.deleteFrom('rounds').where('finished_at', '<=', newestOver).execute();
  await clearOldFields(maxBytes);
}

interface Run {
  summary: RunSummary;
  recording: string;
  rivalIds?: string;
}

async function recordingOf(round: FinishedRound, index: number): Promise<Recording> {
  const { id = '', fields, ranking, seatScores } = round;
  if (fields?.length === 1) return { ...fields[0], ranking, seat: index, seatScore: seatScores?.[index] };
  if (fields && !id) return joinFields(fields, ranking, index);
  const places = startingAt(index, ranking.places);
  return { ...(await readField(id, index)), ranking: { ...ranking, places }, round: { id, field: index } };
}

/** The round as the run of the entrant at `index`. */
async function runOf(round: FinishedRound, index: number, address: string): Promise<Run> {
  const { entrants, finishedAt, hasMadeUpNames } = round;
  const match = await recordingOf(round, index);
  const inOrder = startingAt(match.seat === undefined ? index : 0, entrants).map((each) => ({
    name: each.name,
    accountId: hasMadeUpNames ? undefined : each.accountId,
    isOwn: each === entrants[index],
  }));
  const accountNames = await namesOf(inOrder.flatMap(({ accountId }) => accountId ?? []));
  const names = inOrder.map(({ name, accountId }) => (accountId ? accountNames.get(accountId) : name));
  const body = JSON.stringify({
    recording: { ...match, seal: await sealOf(claimOf(match)) },
    finishedAt,
    names,
  });
  const { summary, recording } = await pools[poolNameFor('save', body.length)].run('readRun', body, {
    address,
  });
  const ids = inOrder.map((each) => (each.isOwn ? '' : (each.accountId ?? '')));
  const rivalIds = ids.some(Boolean) ? ids.join() : undefined;
  return { summary: { ...summary, ranked: false }, recording, rivalIds };
}

/** Safe to repeat. A full or deleted account goes without. */
export async function keepForAccounts(round: FinishedRound): Promise<void> {
  const sharers = round.entrants.filter(({ accountId }) => accountId).length;
  for (const [index, { accountId }] of round.entrants.entries()) {
    if (!accountId) continue;
    try {
      await addRun(accountId, { ...(await runOf(round, index, 'this server')), roundId: round.id, sharers });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
}

/** In bytes, and 0 if no such round is stored. */
export async function sizeOfRound(code: string, number: number): Promise<number> {
  const rows = (await database()).selectFrom('rounds').where((each) => each.and({ code, number }));
  return (await rows.select('bytes').executeTakeFirst())?.bytes ?? 0;
}

export async function readRound(
  code: string,
  number: number,
  { address, tokenHash, accountId }: { address: string; tokenHash: string; accountId?: string },
): Promise<Run> {
  const rows = (await database()).selectFrom('rounds').where((each) => each.and({ code, number }));
  const row = await rows.select('round').executeTakeFirst();
  if (!row) throw new ApiError(404, 'not_found', 'This round is no longer kept.');
  const round = JSON.parse(row.round) as FinishedRound;
  const index = round.entrants.findLastIndex(
    (entrant) => entrant.tokenHash === tokenHash || (accountId && entrant.accountId === accountId),
  );
  if (index < 0) throw new ApiError(403, 'no_seat', 'You did not play in this round.');
  return runOf(round, index, address);
}
