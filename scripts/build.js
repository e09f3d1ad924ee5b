// Makes the production build, unless the one on disk is of the current source.
import { execFileSync } from 'node:child_process';
import { isCurrent } from './stamp.js';

const sources = ['app', 'components', 'game', 'lib', 'public', 'next.config.js', 'package-lock.json'];
const built = isCurrent('.next/kuvid-stamp', sources);
if (!built.current) {
  execFileSync(process.execPath, ['scripts/next.js', 'build'], { stdio: 'inherit' });
  built.stamp();
}
