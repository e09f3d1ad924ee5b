// The `kuvid` command.
import { Command, Option } from 'commander';
import { version } from '@/package.json';
import { shutdown } from '../shutdown';
import { addBackupCommands } from './backups';
import { checkStorageSettings, ENVIRONMENT_HELP, UsageError } from './environment';
import { addModerationCommands } from './moderation';
import { addPlayerCommands } from './players';
import { serve } from './serve';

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
  .hook('preAction', (root) => checkStorageSettings(root.opts<{ dataDir?: string }>().dataDir))
  .hook('postAction', async (root, command) => {
    if (command !== root) for (const close of shutdown.closers) await close();
  });

for (const addCommands of [addPlayerCommands, addModerationCommands, addBackupCommands]) addCommands(program);

await program
  .allowExcessArguments()
  .action(() => {
    if (program.args.length > 0) throw new UsageError(`There is no command “${program.args[0]}”.`);
    return serve(program.opts());
  })
  .parseAsync()
  .catch((error: NodeJS.ErrnoException) =>
    fail(error.message || String(error.code), error instanceof UsageError),
  );
