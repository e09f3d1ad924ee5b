import { expect, test } from 'vitest';
import { fixture } from './fixture';
import { ownSite } from './own-site';
import { expectReleasedData, releasedFolder } from './released-database';
import { PASSWORD, Visitor } from './visitor';

test('a SQLite database of version 1 opens whole, and takes new writes', async () => {
  await expectReleasedData(await ownSite(await releasedFolder()));
});

test('so does one of version 2, with its rounds, its replies and a saved race', async () => {
  const site = await ownSite(await releasedFolder(2));
  const [ada, bob] = [new Visitor(site), new Visitor(site)];
  await Promise.all([ada.signIn('Ada'), bob.signIn('Bob')]);
  const races = async () => (await ada.get('/api/runs')).runs.map(({ race }) => race);
  expect(await races()).toEqual([
    { outcome: 'won', place: 1, names: ['', 'Bob'] },
    { outcome: 'drawn', place: 1, names: ['Ada', 'Bob', null, 'Computer'], seat: 0, isScoreUnknown: true },
  ]);
  // Their seals still hold.
  for (const { id } of (await ada.get('/api/runs')).runs) {
    const { recording } = await ada.get(`/api/runs/${id}`);
    expect((await bob.send('POST', '/api/runs', { recording })).body.id).toBe(id);
  }
  await bob.send('DELETE', '/api/account', { password: PASSWORD });
  expect((await races()).map(({ names }) => names[1])).toEqual([null, null]);

  const [{ code }] = (await ada.get('/api/challenges')).challenges;
  expect((await ada.get(`/api/challenges/${code}`)).answers).toMatchObject([{ name: 'Cy' }]);
  const [{ id }] = (await ada.get('/api/saves')).saves;
  expect((await ada.get(`/api/saves/${id}`)).recording).toMatchObject(
    fixture('recordings/kuvid-1-race-save.json'),
  );
});
