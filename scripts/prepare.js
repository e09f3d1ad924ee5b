// npm runs this before it packs, and when it installs from git; but also after a plain install, which needs no build.
import { execSync } from 'node:child_process';

const { npm_command: command, INIT_CWD: startedIn, _PACOTE_NO_PREPARE_: fromGit } = process.env;
const isPlainInstall = ['install', 'ci'].includes(command) && startedIn === process.cwd() && !fromGit;
// Its output goes to stderr, since `npm pack` prints the tarball's name on stdout.
if (!isPlainInstall) execSync('npm run -s build', { stdio: ['ignore', 2, 2] });
