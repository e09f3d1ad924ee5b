import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the project's install step, as `npm start` does, on a project with one local package. */
function install(tool, { isLocked = true } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'kuvid-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const path of ['scripts', '.npmrc']) cpSync(path, join(cwd, path), { recursive: true });
  const project = {
    type: 'module',
    scripts: { setup: 'node scripts/install.js' },
    devDependencies: { tool: 'file:tool' },
  };
  const locked = { '': project, tool, 'node_modules/tool': { resolved: 'tool', link: true } };
  mkdirSync(join(cwd, 'tool'));
  for (const [file, content] of Object.entries({
    'package.json': project,
    'tool/package.json': tool,
    'package-lock.json': { lockfileVersion: 3, packages: isLocked ? locked : {} },
  }))
    writeFileSync(join(cwd, file), JSON.stringify(content));
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !key.startsWith('npm_')));
  return { cwd, ...spawnSync('npm run -s setup', { cwd, env, shell: true, encoding: 'utf8' }) };
}

test('a test tool that does not list this Node stops no install', () => {
  const { cwd, status } = install({ name: 'tool', version: '1.0.0', engines: { node: '18' } });
  expect(status).toBe(0);
  expect(existsSync(join(cwd, 'node_modules/tool'))).toBe(true);
});

test('a failed install gives npm’s reason, and no stack trace', () => {
  const { status, stderr } = install({ name: 'tool', version: '1.0.0' }, { isLocked: false });
  expect(status).toBe(1);
  expect(stderr).toMatch(/Missing: tool.* from lock file.*packages were not installed/s);
  expect(stderr).not.toContain('    at ');
});
