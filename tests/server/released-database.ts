import { copyFileSync } from 'node:fs';
import { expect } from 'vitest';
import { linkTo } from '@/lib/formats/config-link';
import { games } from '@/game/registry';
import { fixture } from './fixture';
import { ownStorage } from './own-site';
import { PASSWORD, Visitor } from './visitor';

/** The settings of a site on a copy of the SQLite database of a release. */
export async function releasedFolder(version = 1) {
  const { KUVID_DATA_DIR } = await ownStorage();
  copyFileSync(`tests/fixtures/databases/${version}.sqlite`, `${KUVID_DATA_DIR}/kuvid.sqlite`);
  return { KUVID_DATA_DIR };
}

/** Checks that a site serves all that this database held, and takes new writes. */
export async function expectReleasedData(site) {
  const ada = new Visitor(site);
  expect(await ada.signIn('Ada')).toBeNull();

  const { saves, deleted } = await ada.get('/api/saves');
  expect([saves, deleted]).toMatchObject([[{ name: 'Évening 🌙', revision: 2 }], [{ revision: 2 }]]);
  const save = await ada.get(`/api/saves/${saves[0].id}`);
  expect(save.recording).toMatchObject(fixture('recordings/kuvid-1-save.json'));
  expect((await ada.send('PUT', `/api/saves/${saves[0].id}`, save)).body).toEqual({ revision: 3 });

  const { runs } = await ada.get('/api/runs');
  const run = fixture('recordings/kuvid-1-run.json');
  const race = fixture('races/kuvid-1.json');
  expect(runs).toMatchObject([{ score: run.score }, { race: { outcome: 'lost' } }]);
  for (const [index, recording] of [run, race].entries()) {
    expect((await ada.get(`/api/runs/${runs[index].id}`)).recording).toMatchObject(recording);
    expect((await ada.send('POST', '/api/runs', { recording })).body.id).toBe(runs[index].id);
  }
  const board = await ada.get(`/api${linkTo('leaderboard', games.kuvid, run).replace('board', 'boards')}`);
  expect(board).toMatchObject({ entries: [{ player: 'Ada', score: run.score }], you: { rank: 1 } });

  const recovery = { name: 'Ada', recoveryCode: 'MCJ5H-FHRB6-7BY9G-ZAR8W', password: PASSWORD };
  expect((await ada.send('POST', '/api/accounts/recover', recovery)).status).toBe(200);
}
