import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '@/lib/server/settings';

test.each([
  ['KUVID_DATA_DIR', '"/srv/kuvid"', '/srv/kuvid'],
  ['KUVID_DATA_DIR', " '/srv/my games'\r", '/srv/my games'],
  ['KUVID_DATA_DIR', '~/kuvid', `${homedir()}/kuvid`],
  ['KUVID_METRICS_TOKEN', '"sixteen-or-more-letters"', 'sixteen-or-more-letters'],
  ['NEXTAUTH_URL', '“https://Arcade.example.org/”', 'https://arcade.example.org'],
  ['NEXTAUTH_URL', 'https://arcade.example.org/api/auth', 'https://arcade.example.org'],
  ['PORT', '"8080"', 8080],
  ['KUVID_TRUST_PROXY', "'True'", true],
  ['DATABASE_URL', '""', undefined],
])('%s=%s is read as it was meant', (name, typed, meant) => {
  expect(readSettings({ [name]: typed })[name]).toBe(meant);
});

test.each([
  ...['a#b', '12/34', 'a?b', 'p@ss:w', '50%', 'a b+c', 'pässword'].map((password) => [password, password]),
  ['a%23b', 'a#b'],
])('the password %s reaches PostgreSQL as %s', (typed, password) => {
  const { DATABASE_URL } = readSettings({
    DATABASE_URL: `"postgres://ada:${typed}@db.example:5433/games?application_name=x"`,
  });
  expect(new pg.Client(DATABASE_URL)).toMatchObject({
    user: 'ada',
    password,
    host: 'db.example',
    port: 5433,
    database: 'games',
  });
});

test.each([
  'postgres://db.example:5433/games?user=ada@server',
  'postgres://ada:secret@/games?host=/run/postgresql',
])('%s is left as it is', (url) => {
  expect(readSettings({ DATABASE_URL: url }).DATABASE_URL).toBe(url);
});

test.each([
  [{ NEXTAUTH_URL: 'https://example.org/arcade' }, 'NEXTAUTH_URL must have no path'],
  [{ DATABASE_URL: 'postgres://ada:secret@db:port/games' }, 'DATABASE_URL must have the form'],
  [{ GITHUB_CLIENT_ID: 'a' }, 'GITHUB_CLIENT_SECRET must be set, since GITHUB_CLIENT_ID is'],
  [
    { OIDC_CLIENT_ID: 'a', OIDC_CLIENT_SECRET: 'b', OIDC_ISSUER: 'login.example.org' },
    'OIDC_ISSUER must be an address',
  ],
  [{ KUVID_SIGN_UPS: 'providers' }, 'no provider is set up'],
  [{ KUVID_SIGNUPS: '0' }, 'KUVID_SIGNUPS is no setting. Did you mean KUVID_SIGN_UPS?'],
])('%j is refused by name', (env, reason) => {
  expect(() => readSettings(env)).toThrow(reason);
});

test('a database in a folder whose name has the quotes is not left behind in silence', () => {
  const folder = mkdtempSync(`${tmpdir()}/kuvid-`);
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  onTestFinished(() => (cwd.mockRestore(), rmSync(folder, { recursive: true })));
  mkdirSync(`${folder}/"data"`);
  writeFileSync(`${folder}/"data"/kuvid.sqlite`, '');
  expect(() => readSettings({ KUVID_DATA_DIR: '"data"' })).toThrow(`the database is in ${folder}/"data"`);
});
