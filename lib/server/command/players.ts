import type { Command } from 'commander';
import { playerName } from '@/lib/formats/accounts';
import { type AccountRow, deleteAccount, findAccount, findByName } from '../accounts/accounts';
import { parse } from '../json';
import {
  addPlayer,
  findPlayers,
  renamePlayer,
  replaceRecoveryCode,
  setSuspended,
} from '../moderation/players';
import { confirm, type Consent, needDatabase, yesOption } from './guards';
import { dayOf, printTable } from './print';

const MOST_LISTED = 200;
const PLAYER = ['<player>', 'their name in any letter case, or their id'] as const;

/** An id comes first, since someone could take another's id as their name. */
async function playerFor(typed: string): Promise<AccountRow> {
  const account = (await findAccount('id', typed.trim().toLowerCase())) ?? (await findByName(typed));
  if (!account) throw new Error(`No player is called “${typed}”. Try: kuvid player find PART-OF-NAME`);
  return account;
}

async function find(text: string = ''): Promise<void> {
  const players = await findPlayers(text, MOST_LISTED + 1);
  if (players.length === 0) return console.log('No player matches.');
  printTable(
    ['Id', 'Joined', 'Runs', 'State', 'Name'],
    players
      .slice(0, MOST_LISTED)
      .map(({ id, created_at, runs, suspended_at, name }) => [
        id,
        dayOf(created_at),
        String(runs),
        suspended_at === null ? 'active' : 'suspended',
        name,
      ]),
  );
  if (players.length > MOST_LISTED) console.log(`These are the first ${MOST_LISTED}. Give more of the name.`);
}

function printCode(name: string, code: string): void {
  console.log(`The recovery code of “${name}” is ${code}`);
  console.log('They set a password with it, under Sign in, Forgot password.');
}

async function add(typed: string): Promise<void> {
  const name = parse(playerName, typed);
  printCode(name, await addPlayer(name));
}

async function rename(typed: string, newName: string): Promise<void> {
  const account = await playerFor(typed);
  const name = parse(playerName, newName);
  await renamePlayer(account, name);
  console.log(`“${account.name}” is now “${name}”, and signs in with that name.`);
}

async function suspend(typed: string, isSuspended: boolean): Promise<void> {
  const account = await playerFor(typed);
  await setSuspended(account, isSuspended);
  console.log(
    `“${account.name}” is ${isSuspended ? 'suspended, and off every board' : 'back, on the boards too'}.`,
  );
}

async function remove(typed: string, consent: Consent): Promise<void> {
  const account = await playerFor(typed);
  await confirm(`Delete “${account.name}”, with all their saves, runs and challenges?`, consent);
  await deleteAccount(account);
  console.log(`“${account.name}” is deleted.`);
}

async function giveCode(typed: string, consent: Consent): Promise<void> {
  const account = await playerFor(typed);
  await confirm(`Replace the recovery code of “${account.name}”?`, consent);
  printCode(account.name, await replaceRecoveryCode(account));
}

export function addPlayerCommands(program: Command): void {
  const player = program
    .command('player')
    .description('find, add, rename, suspend or delete a player, or give one a recovery code')
    .hook('preAction', needDatabase);
  const onPlayer = (name: string, description: string): Command =>
    player
      .command(name)
      .description(description)
      .argument(...PLAYER);

  player.command('find [text]').description('list the players with this in their name, or all').action(find);
  player.command('add <name>').description('make an account, and show its recovery code').action(add);
  onPlayer('rename', 'change a name, wherever it shows').argument('<new-name>').action(rename);
  onPlayer('suspend', 'sign a player out, and hide their places, replays and challenges').action(
    (typed: string) => suspend(typed, true),
  );
  onPlayer('reinstate', 'undo a suspension').action((typed: string) => suspend(typed, false));
  onPlayer('delete', 'delete an account and all that it holds').addOption(yesOption()).action(remove);
  onPlayer('recovery-code', 'replace a lost recovery code').addOption(yesOption()).action(giveCode);
}
