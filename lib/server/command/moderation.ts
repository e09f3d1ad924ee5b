import type { Command } from 'commander';
import { games } from '@/game/registry';
import { REPLAY_PREFIX } from '@/lib/formats/challenges';
import { withoutPunctuation, readCode } from '@/lib/formats/typed';
import { database } from '../database/database';
import { idleGuestChallenges } from '../challenges/guest-share';
import { removeChallenges } from '../challenges/own';
import { removeRun } from '../moderation/removals';
import { dismissReports, listReports } from '../moderation/reports';
import { confirm, type Consent, needDatabase, yesOption } from './guards';
import { UsageError } from '../settings';
import { counted } from '@/lib/formats/plural';
import { dayOf, printTable } from './print';

/** The last part of a link's path, or all of what is no link. */
function idIn(typed: string): string {
  const [path = ''] = withoutPunctuation(typed.trim()).split(/[?#]/);
  return (path.split('/').findLast(Boolean) ?? '').toLowerCase();
}

function describe({ game, score, name }: { game: string; score: number; name: string | null }): string {
  const { title, formatScore } = games[game as keyof typeof games];
  return `${formatScore(score)} in ${title} by “${name}”`;
}

async function takeRun(typed: string, consent: Consent): Promise<void> {
  const id = idIn(typed);
  const run = await (
    await database()
  )
    .selectFrom('runs')
    .innerJoin('accounts', 'accounts.id', 'runs.account_id')
    .select(['game', 'score', 'name'])
    .where((row) => row('runs.id', '=', id).or('copy_of', '=', id))
    .orderBy((row) => row('copy_of', 'is not', null))
    .executeTakeFirst();
  if (!run) throw new Error(`No run has the id “${id}”. Give the link of its replay on a leaderboard.`);
  await confirm(`Remove the run of ${describe(run)}?`, consent);
  await removeRun(id);
  console.log(`The run of ${describe(run)} is removed.`);
}

async function takeChallenge(typed: string, consent: Consent): Promise<void> {
  const code = readCode(idIn(typed).replace(REPLAY_PREFIX.challenge, ''));
  const challenge = await (
    await database()
  )
    .selectFrom('challenges')
    .leftJoin('accounts', 'accounts.id', 'challenges.account_id')
    .select(({ fn }) => ['game', 'score', fn.coalesce('name', 'nickname').as('name')])
    .where('code', '=', code)
    .executeTakeFirst();
  if (!challenge) throw new Error(`No challenge has the code “${code}”.`);
  await confirm(`Remove the challenge of ${describe(challenge)}?`, consent);
  await removeChallenges([code]);
  console.log(`The challenge of ${describe(challenge)} is removed.`);
}

async function takeLevel(typed: string, consent: Consent): Promise<void> {
  const code = readCode(idIn(typed).replace(REPLAY_PREFIX.level, ''));
  const level = await (
    await database()
  )
    .selectFrom('levels')
    .select('title')
    .where('code', '=', code)
    .executeTakeFirst();
  if (!level) throw new Error(`No level has the code “${code}”.`);
  await confirm(`Remove the level “${level.title}”?`, consent);
  await removeChallenges([code]);
  console.log(`The level “${level.title}” is removed.`);
}

async function clearGuests(options: Consent & { days: string; unopened?: boolean }): Promise<void> {
  if (!/^\d+$/.test(options.days)) throw new UsageError('--days must be a whole number.');
  const before = Date.now() - Number(options.days) * 86_400_000;
  const codes = await idleGuestChallenges(await database(), before, Boolean(options.unopened));
  if (codes.length === 0) return console.log('No guest’s challenge matches.');
  const them = `${counted(codes.length, 'challenge')} of guests`;
  await confirm(`Remove ${them}?`, options);
  while (codes.length > 0) await removeChallenges(codes.splice(0, 500));
  console.log(`Removed ${them}.`);
}

async function list(): Promise<void> {
  const reports = await listReports();
  if (reports.length === 0) return console.log('No name has been reported.');
  printTable(
    ['Reports', 'Latest', 'Whose', 'Name'],
    reports.map(({ count, lastAt, account_id, challenge, level, name }) => [
      String(count),
      dayOf(lastAt),
      challenge ? `${level ? 'level' : 'challenge'} ${challenge}` : `player ${account_id}`,
      name,
    ]),
  );
}

async function dismiss(typed: string): Promise<void> {
  if (!(await dismissReports(typed))) throw new Error(`“${typed}” has no reports.`);
  console.log(`The reports of “${typed}” are dismissed.`);
}

export function addModerationCommands(program: Command): void {
  const group = (name: string, description: string): Command =>
    program.command(name).description(description).hook('preAction', needDatabase);

  group('run', 'remove a run')
    .command('remove <link-or-id>')
    .description('remove a run for good; its player’s next best takes its place')
    .addOption(yesOption())
    .action(takeRun);
  const challenge = group('challenge', 'remove a challenge, or many of guests’');
  challenge
    .command('clear-guests')
    .description('remove guests’ challenges in bulk')
    .option('--days <number>', 'only those that have been idle for this many days', '0')
    .option('--unopened', 'only those that no one has opened')
    .addOption(yesOption())
    .action(clearGuests);
  challenge
    .command('remove <link-or-code>')
    .description('remove a challenge or a reply; replies to it stay')
    .addOption(yesOption())
    .action(takeChallenge);
  group('level', 'remove a level from the gallery')
    .command('remove <link-or-code>')
    .description('remove a level for good; others’ runs and remixes of it stay')
    .addOption(yesOption())
    .action(takeLevel);
  const reports = group('reports', 'list or dismiss the names that players have reported');
  reports
    .command('list', { isDefault: true })
    .description('list the reported names that still show')
    .action(list);
  reports.command('dismiss <name-or-code>').description('take a harmless name off the list').action(dismiss);
}
