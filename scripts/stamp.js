import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Tells whether `inputs` are as they were when `stamp` last wrote `stampFile`. */
export function isCurrent(stampFile, inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn))
    hash.update(file.replaceAll('\\', '/')).update(readFileSync(file));
  const digest = hash.digest('hex');
  return {
    digest,
    current: existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest,
    stamp: () => writeFileSync(stampFile, digest),
  };
}
