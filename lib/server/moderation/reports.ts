import { nameKey } from '@/lib/formats/accounts';
import { ApiError } from '@/lib/formats/api';
import { findByName } from '../accounts/accounts';
import { readCode } from '@/lib/formats/typed';
import { digest } from '../codes';
import { rates } from '../limits/rates';
import { findChallenge } from '../challenges/read';
import { database } from '../database/database';
import { findLevel } from '../gallery/read';
import type { Tables } from '../database/tables';

/** An account by its name, whoever made a challenge, or a published level. */
type Reported = { player: string } | { challenge: string } | { level: string };
type Subject = Pick<Tables['reports'], 'account_id' | 'challenge' | 'name'>;

async function subjectOf(reported: Reported): Promise<Subject> {
  if ('level' in reported) {
    const { code, title } = await findLevel(reported.level);
    return { account_id: null, challenge: code, name: title };
  }
  if ('challenge' in reported) {
    const found = await findChallenge(reported.challenge);

    if (found.isGuest) return { account_id: null, challenge: found.code, name: found.name };
    return subjectOf({ player: found.name });
  }
  const account = await findByName(reported.player);
  if (!account) throw new ApiError(404, 'not_found', 'No player has this name any longer.');
  return { account_id: account.id, challenge: null, name: account.name };
}

/** Each account counts once for a name, and so does each address that guests come from. */
export async function addReport(reported: Reported, address: string, accountId?: string): Promise<void> {
  await rates.reports.spend(address);
  const subject = await subjectOf(reported);
  const fingerprint = digest(JSON.stringify([subject, accountId ?? address]));
  await (
    await database()
  )
    .insertInto('reports')
    .values({ ...subject, fingerprint, created_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export interface ReportedName extends Subject {
  /** If it is a level's title: the level's code. */
  level: string | null;
  count: number;
  lastAt: number;
}

/** The reported names that can still be seen, with the most reported first. */
export async function listReports(): Promise<ReportedName[]> {
  const rows = await (
    await database()
  )
    .selectFrom('reports')
    .leftJoin('accounts', 'accounts.id', 'reports.account_id')
    .leftJoin('levels', 'levels.code', 'reports.challenge')
    .select(['account_id', 'challenge', 'reports.name', 'levels.code as level'])
    .select(({ fn }) => [fn.countAll().as('count'), fn.max('reports.created_at').as('lastAt')])
    .where((row) => row('challenge', 'is not', null).or('accounts.name', '=', row.ref('reports.name')))
    .where('suspended_at', 'is', null)
    .groupBy(['account_id', 'challenge', 'reports.name', 'levels.code'])
    .orderBy('count', 'desc')
    .orderBy('lastAt', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, count: Number(row.count) }));
}

/** Takes a name or a challenge's code, and tells whether it had any reports. */
export async function dismissReports(typed: string): Promise<boolean> {
  const db = await database();
  const matches = (await listReports()).filter(
    ({ name, challenge }) => nameKey(name) === nameKey(typed) || challenge === readCode(typed),
  );
  for (const { account_id, challenge } of matches)
    await db
      .deleteFrom('reports')
      .where((row) => row.and(challenge ? { challenge } : { account_id }))
      .execute();
  return matches.length > 0;
}
