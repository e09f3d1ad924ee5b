// The fields of a round that is too large for one recording. Each player's run holds their own, and names the round.
import type { FieldRecording } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import type { Database } from '../database/tables';

const gone = (): ApiError => new ApiError(404, 'not_found', 'This round’s fields are no longer kept.');

export async function storeFields(
  db: Database,
  id: string,
  finishedAt: number,
  fields: readonly FieldRecording[],
): Promise<void> {
  const rows = fields.map((each, field) => {
    const recording = JSON.stringify(each);
    return { round_id: id, field, finished_at: finishedAt, bytes: recording.length, recording };
  });
  await db
    .insertInto('round_fields')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function sizeOfFields(db: Database, id: string): Promise<number> {
  const rows = db.selectFrom('round_fields').where('round_id', '=', id);
  return Number((await rows.select(({ fn }) => fn.sum('bytes').as('sum')).executeTakeFirstOrThrow()).sum);
}

/** What one more run that keeps the fields counts against its account's quota. At least `sharers` runs will. */
export async function shareOfFields(db: Database, id: string, sharers: number): Promise<number> {
  const runs = await db.selectFrom('runs').select('id').where('round_id', '=', id).execute();
  return Math.ceil((await sizeOfFields(db, id)) / Math.max(sharers, runs.length + 1));
}

export async function readField(id: string, field: number): Promise<FieldRecording> {
  const rows = (await database()).selectFrom('round_fields').where((row) => row.and({ round_id: id, field }));
  return JSON.parse(
    (await rows.select('recording').executeTakeFirstOrThrow(gone)).recording,
  ) as FieldRecording;
}

/** As a JSON array. */
export async function readFields(id: string): Promise<string> {
  const rows = (await database()).selectFrom('round_fields').where('round_id', '=', id);
  const fields = await rows.select('recording').orderBy('field').execute();
  if (fields.length === 0) throw gone();
  return `[${fields.map(({ recording }) => recording).join()}]`;
}

/** Of the rounds that are in no account's history, the oldest make way. */
export async function clearOldFields(maxBytes: number): Promise<void> {
  const db = await database();
  const kept = db.selectFrom('runs').select('round_id').where('round_id', 'is not', null);
  const totals = db
    .selectFrom('round_fields')
    .where('round_id', 'not in', kept)
    .select(({ fn }) => [
      'round_id',
      fn
        .sum<number>('bytes')
        .over((all) => all.orderBy('finished_at', 'desc'))
        .as('total'),
    ]);
  const over = db.selectFrom(totals.as('totals')).select('round_id').where('total', '>', maxBytes);
  await db.deleteFrom('round_fields').where('round_id', 'in', over).execute();
}
