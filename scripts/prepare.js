// npm runs this before it packs, and when it installs from git; but also after a plain install, which needs no build.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const { npm_command: command, INIT_CWD: startedIn } = process.env;
const isPlainInstall = ['install', 'ci'].includes(command) && startedIn === process.cwd();
// For a git install, npm has just installed the dependencies itself.
const build =
  command !== 'pack' && existsSync('node_modules/next') ? 'node scripts/build.js' : 'npm run -s build';
// Its output goes to stderr, since `npm pack` prints the tarball's name on stdout.
if (!isPlainInstall) execSync(build, { stdio: ['ignore', 2, 2] });
