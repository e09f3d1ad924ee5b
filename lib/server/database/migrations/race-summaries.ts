// A race's summary once held words for the screen, and named the rival of two in a field of its own.
import type { Kysely } from 'kysely';

interface Run {
  id: string;
  race: string | null;
  rival_id: string | null;
  config: string;
  recording: string;
}

interface OldSummary {
  outcome: string;
  rival: string;
  names?: string[];
  place?: number;
}

interface Ending {
  reason: string;
}

function convert({ race, rival_id, config, recording }: Run): Pick<Run, 'race' | 'rival_id'> {
  const { outcome, rival, names, place = outcome === 'lost' ? 2 : 1 } = JSON.parse(race ?? '') as OldSummary;
  const { seat, ranking, result } = JSON.parse(recording) as {
    seat?: number;
    ranking?: Ending;
    result?: Ending;
  };
  const isLocal = /"mode":"(computer|keyboard)"/.test(config);
  const summary = {
    outcome: outcome === 'drawn' && (ranking ?? result)?.reason === 'forfeit' ? 'abandoned' : outcome,
    place,
    names: isLocal
      ? undefined
      : (names ?? ['', rival]).map((name) => (name === 'a deleted player' ? null : name)),
    ...(seat !== undefined && { seat, isScoreUnknown: true }),
  };
  return { race: JSON.stringify(summary), rival_id: rival_id && !names ? `,${rival_id}` : rival_id };
}

export async function rewriteRaceSummaries(db: Kysely<{ runs: Run }>): Promise<void> {
  // One at a time, since a recording may have 8 MB.
  for (const { id } of await db.selectFrom('runs').select('id').where('race', 'is not', null).execute()) {
    const run = await db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    await db.updateTable('runs').set(convert(run)).where('id', '=', id).execute();
  }
}
