import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Guest, makeRoom } from '../server/room-client';
import { finished } from '../server/shared-site';
import { bareEnv, startSite } from '../server/site';
import { Visitor } from '../server/visitor';

const env = Object.fromEntries(
  Object.entries(bareEnv).filter(([key]) => !/^(npm_(command|lifecycle|package)|INIT_CWD)/.test(key)),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Puts a Node from conda-forge first on the commands' PATH, until the test ends. Gives its program. */
function takeNode(version) {
  const prefix = join(emptyFolder(), 'node');
  run(
    '.',
    'micromamba',
    'create',
    '--quiet',
    '--yes',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    version,
  );
  env.PATH = `${prefix}/bin:${bareEnv.PATH}`;
  console.log(`Node ${run('.', 'node', '--version')}`);
  return `${prefix}/bin/node`;
}

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kuvid-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Each install's scripts and styles, whose names come from their content. */
const builds = [];

async function installAndPlay(source, node) {
  const cwd = emptyFolder();
  run(cwd, 'npm', 'install', '--prefix', cwd, '--allow-git=root', source);
  expect(run(cwd, 'npx', '--no', '--', 'kuvid', '--version')).toMatch(/^\d+\.\d+\.\d+$/);
  const files = readdirSync(join(cwd, 'node_modules/kuvid'), { recursive: true });
  expect(files.filter((file) => /sqlite(-wal)?$|kuvid-data|\.env|\.node$/.test(file))).toEqual([]);

  builds.push(files.filter((file) => file.startsWith('dist/.next/static/')).sort());
  const site = await startSite({}, { cwd, node, command: join(cwd, 'node_modules/.bin/kuvid') });
  try {
    const player = await new Visitor(site).signUp();
    const [, script] = /src="(\/_next\/static\/[^"]+)"/.exec(await player.get('/'));
    expect((await player.send('GET', script)).status).toBe(200);
    expect((await player.send('POST', '/api/runs', { recording: finished(1) })).status).toBe(200);
    const code = await makeRoom(site, { game: 'kuvid', config: { seconds: 10 } });
    const guests = [await Guest.enter(site, code), await Guest.enter(site, code)];
    await guests[0].send({ type: 'start' });
    const [round] = await Promise.all(guests.map((guest) => guest.play()));
    expect(round.ranking.places).toEqual([1, 1]);
    for (const guest of guests) guest.close();
    expect(run(cwd, 'npx', '--no', '--', 'kuvid', 'backup', 'backup.gz')).toContain('accounts: 1 row');
    expect(existsSync(join(cwd, 'kuvid-data/kuvid.sqlite'))).toBe(true);
  } finally {
    await site.stop();
  }
}

test.each(['nodejs=20.19', 'nodejs'])(
  'on %s, the last commit’s tarball and an install from git serve the same game and its rooms, and hold no database or secret',
  async (version) => {
    const node = takeNode(version);
    const clone = emptyFolder();
    run(clone, 'git', 'clone', resolve(), '.');
    mkdirSync(join(clone, 'kuvid-data'));
    writeFileSync(join(clone, 'kuvid-data/kuvid.sqlite'), '');
    writeFileSync(join(clone, '.env'), 'NEXTAUTH_SECRET=secret');
    await installAndPlay(join(clone, run(clone, 'npm', 'pack', '--silent').split('\n').at(-1)), node);
    await installAndPlay(`git+file://${resolve()}`, node);
    expect(builds.at(-1)).toEqual(builds.at(-2));
  },
);
