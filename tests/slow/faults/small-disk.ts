import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A file system of 64 MB in memory. Mounting it needs Linux and root. */
export function smallDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'kuvid-disk-'));
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', folder]);
  return {
    folder,
    fill: () => void spawnSync('cp', ['/dev/zero', `${folder}/ballast`]),
    free: () => rmSync(`${folder}/ballast`),
    remove() {
      execFileSync('umount', ['--lazy', folder]);
      rmSync(folder, { recursive: true });
    },
  };
}
