import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('a view that mixes two games’ parts does not compile', { timeout: 180_000 }, () => {
  const { status, stdout } = spawnSync('npx tsc -p tests/site/types', { shell: true, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
