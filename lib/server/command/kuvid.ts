#!/usr/bin/env node
// The `kuvid` command.
import { Command, Option } from 'commander';
import { version } from '@/package.json';
import { applySettings, readSettings, UsageError } from '../settings';
import { closeDatabase } from '../database/database';
import { addBackupCommands } from './backups';

import { addModerationCommands } from './moderation';
import { addPlayerCommands } from './players';

const ENVIRONMENT_HELP = `
Environment:
  DATABASE_URL            Keep accounts in this PostgreSQL database instead
  NEXTAUTH_URL            The site's public address, when behind a proxy
  NEXTAUTH_SECRET         Key for sign-ins (default: made and kept in the database)
  KUVID_TRUST_PROXY       1 to believe a proxy's X-Forwarded-For, -Host and -Proto
  KUVID_MAX_ROOMS         The most rooms on this instance at once (default: 100)
  KUVID_SIGN_UPS          0 for no new accounts; "providers" for only through those
  KUVID_GUEST_CHALLENGES  0 to let only accounts make challenges
  KUVID_METRICS_TOKEN     Serves /metrics to whoever sends this bearer token
  KUVID_LOG_LEVEL         error, warn, info (default), or debug for every request`;

function takeSettings(root: Command): void {
  const { env } = process;
  const {
    host,
    port = env.PORT,
    dataDir = env.KUVID_DATA_DIR,
  } = root.opts<Record<string, string | undefined>>();
  applySettings(readSettings({ ...env, PORT: port, KUVID_DATA_DIR: dataDir }, host));
}

function fail(message: string, isUsage: boolean): never {
  console.error(`kuvid: ${message}${isUsage ? '\nSee kuvid --help.' : ''}`);
  process.exit(isUsage ? 2 : 1);
}

const dataDir = new Option(
  '--data-dir <folder>',
  'where SQLite keeps accounts (default: KUVID_DATA_DIR, or ./kuvid-data)',
);

const program = new Command('kuvid')
  .description('Serves the KuVid arcade. Its commands look after a site, also while that runs.')
  .option('--port <number>', 'port to listen on (default: PORT, or 3000)')
  .option('--host <address>', 'address to listen on (default: localhost; 0.0.0.0 for all)')
  .addOption(dataDir)
  .version(version, '--version', 'show the version')
  .helpOption('-h, --help', 'show this text')
  .helpCommand(true)
  .addHelpText('after', ENVIRONMENT_HELP)
  .configureOutput({
    outputError: (text) =>
      fail(
        text.trim().replace(/^error: (.)/, (_, first: string) => first.toUpperCase()),
        true,
      ),
  })
  .configureHelp({
    showGlobalOptions: true,
    visibleGlobalOptions: ({ parent }) => (parent ? [dataDir] : []),
  })
  .hook('preAction', takeSettings)
  .hook('postAction', async (root, command) => {
    if (command !== root) await closeDatabase();
  });

for (const addCommands of [addPlayerCommands, addModerationCommands, addBackupCommands]) addCommands(program);

await program
  .allowExcessArguments()
  .action(async () => {
    if (program.args.length > 0) throw new UsageError(`There is no command “${program.args[0]}”.`);
    // Loaded only now, so that the other commands start quickly.
    return (await import('../main')).serve();
  })
  .parseAsync()
  .catch((error: NodeJS.ErrnoException) =>
    fail(error.message || String(error.code), error instanceof UsageError),
  );
