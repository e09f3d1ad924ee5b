// Installs the dependencies when they are missing or the lockfile has changed.
import { execSync } from 'node:child_process';
import { isCurrent } from './stamp.js';

const installed = isCurrent('node_modules/.kuvid-stamp', ['package-lock.json']);
if (!installed.current) {
  // No dependency needs its install script, and this package's own would call this one again.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
  installed.stamp();
}
