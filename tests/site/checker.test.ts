import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { MAX_TICKS } from '@/game/engine/definition';
import { toRecording } from '@/game/engine/playthrough';
import { costliestBoxes } from '../bench/costliest/boxes';
import { openDatabase } from '../server/open-database';
import { finished, sharedSite } from '../server/shared-site';
import { Visitor } from '../server/visitor';

const site = sharedSite();
/** Small, and 30 minutes of penned armies to replay. */
let costly;

beforeAll(() => {
  costly = { ...toRecording(costliestBoxes({ isPadded: false, until: 6000 })), ticks: MAX_TICKS };
});

/** Sends the costly run until the test ends, or `hangUp` is called. */
async function sendCostly(player, seed) {
  const connection = new AbortController();
  const upload = { isAnswered: false, hangUp: () => connection.abort() };
  const body = JSON.stringify({ recording: { ...costly, seed } });
  fetch(`${site.url}/api/runs`, {
    method: 'POST',
    headers: { cookie: player.cookie },
    body,
    signal: connection.signal,
  }).then(
    () => (upload.isAnswered = true),
    () => {},
  );
  onTestFinished(upload.hangUp);
  await sleep(300);
  return upload;
}

test('a usual run passes a costly one that is under way', async () => {
  const hog = await new Visitor(site).signUp();
  const player = await new Visitor(site).signUp();
  const upload = await sendCostly(hog, 1);
  expect((await player.send('POST', '/api/runs', { recording: finished(1) })).status).toBe(200);
  expect(upload.isAnswered).toBe(false);
});

test('a check whose sender has hung up is dropped, whether it has started or not', async () => {
  const player = await new Visitor(site).signUp();
  const uploads = [await sendCostly(player, 2), await sendCostly(player, 3)];
  const waiting = player.send('POST', '/api/runs', { recording: finished(2) });
  const stayer = await sendCostly(await new Visitor(site).signUp(), 4);
  for (const upload of uploads) upload.hangUp();
  expect((await waiting).status).toBe(200);
  expect(stayer.isAnswered).toBe(false);
});

test('a stored run is not replayed again', async () => {
  const player = await new Visitor(site).signUp();
  const recording = finished(3);
  const { id } = (await player.send('POST', '/api/runs', { recording })).body;
  // A replay would refuse this score.
  const db = await openDatabase(site.storage.env);
  await db.updateTable('runs').set({ score: 99 }).where('id', '=', id).execute();
  expect((await player.send('POST', '/api/runs', { recording: { ...recording, score: 99 } })).body).toEqual({
    id,
    score: 99,
  });
});
