import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { ownSite, ownStorage } from '../server/own-site';
import { midGame } from '../server/shared-site';
import { PASSWORD, Visitor } from '../server/visitor';

test('while another program holds the write lock, reads go on; and what is acknowledged after it survives a kill', async () => {
  const env = { ...(await ownStorage()), DATABASE_URL: '' };
  const site = await ownSite(env);
  const player = await new Visitor(site).signUp();
  const other = new Sqlite(`${env.KUVID_DATA_DIR}/kuvid.sqlite`);
  const save = () =>
    player.send('PUT', `/api/saves/${randomUUID()}`, { name: 'Mine', revision: 0, recording: midGame() });

  other.exec('BEGIN IMMEDIATE');
  const answered = [];
  const blocked = new Visitor(site).send('POST', '/api/accounts', { name: 'Blocked', password: PASSWORD });
  const writes = [blocked, save()].map((write) => write.then(({ status }) => answered.push(status)));
  await sleep(500);
  for (const path of ['/robots.txt', '/api/health', '/api/saves'])
    answered.push((await player.send('GET', path)).status);
  await Promise.all(writes);
  expect(answered).toEqual([200, 200, 200, 503, 503]);

  const waiting = save();
  await sleep(200);
  other.exec('ROLLBACK');
  other.close();
  expect((await waiting).status).toBe(200);
  const newcomers = [await new Visitor(site).signUp(), await new Visitor(site).signUp()];
  await site.stop('SIGKILL');

  player.site = await ownSite(env);
  for (const { name } of newcomers) expect(await new Visitor(player.site).signIn(name)).toBeNull();
  expect((await player.get('/api/saves')).saves).toHaveLength(1);
});
