// Runs the `kuvid` command with Next's hot reload, and starts it again when the server's own code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { context } from 'esbuild';
import { serverBundle } from './bundle.js';

const FOLDER = 'node_modules/.cache/kuvid-dev';
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/package.json`, '{"type":"module"}');
let server;

async function restart({ errors }) {
  if (errors.length > 0) return;
  if (server?.exitCode === null && server.kill('SIGKILL')) await once(server, 'exit');
  server = spawn(process.execPath, [`${FOLDER}/kuvid.js`, ...process.argv.slice(2)], { stdio: 'inherit' });
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
process.on('exit', () => server?.kill('SIGKILL'));
const plugins = [{ name: 'restart', setup: (build) => build.onEnd(restart) }];
await (await context({ ...serverBundle(FOLDER, 'development'), plugins })).watch();
