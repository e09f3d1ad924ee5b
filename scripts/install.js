// Installs the dependencies when they are missing or the lockfile has changed.
import { spawnSync } from 'node:child_process';
import { isCurrent } from './stamp.js';

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.versions.node.localeCompare('20.19', 'en', { numeric: true }) < 0)
  fail(`KuVid needs Node 20.19 or later. This is Node ${process.versions.node}.`);

const installed = isCurrent('node_modules/.kuvid-stamp', ['package-lock.json']);
if (!installed.current) {
  // No dependency needs its install script, and this package's own would call this one again.
  // Some test tools list even-numbered Nodes only, and `npm run -s` would pass on its silence.
  const command = 'npm ci --include=dev --ignore-scripts --no-engine-strict --loglevel=error';
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0)
    fail('KuVid’s packages were not installed. npm gives the reason above.');
  installed.stamp();
}
