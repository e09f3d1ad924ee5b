// 400 players each save every 2 s for a minute: alone, and while the costliest legal recordings are checked.
import { strict as assert } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { midGame } from '../../server/shared-site';
import { costliest } from '../costliest/all';
import { newPlayers, onBothDatabases, percentiles } from './parts/crowd';

const PLAYERS = 400;
const EVERY_MS = 2000;
const ROUNDS = Number(process.env.SECONDS_OF_PLAY ?? 60) / 2;
/** The third minute of a game, so that each save is longer than the one before. */
const recordings = Array.from({ length: ROUNDS }, (_, round) =>
  JSON.stringify(midGame(60 * (122 + 2 * round))),
);
const heavy = costliest();

async function keepSaving(players) {
  const start = performance.now();
  const play = async (send, index) => {
    const path = `/api/saves/${randomUUID()}`;
    const times = [];
    for (let revision = 0; revision < ROUNDS; revision++) {
      // Timed from when it was due, so that a slow answer cannot hide the wait of the next.
      const due = start + EVERY_MS * (revision + index / PLAYERS);
      await sleep(Math.max(0, due - performance.now()));
      const body = `{"name":"Version ${revision + 1}","revision":${revision},"recording":${recordings[revision]}}`;
      assert.deepEqual((await send('PUT', path, body)).body, { revision: revision + 1 });
      times.push(performance.now() - due);
    }
    return { send, path, times };
  };
  const played = await Promise.all(players.map(play));
  for (const { send, path } of played) {
    const { body } = await send('GET', path);
    assert.deepEqual([body.name, JSON.stringify(body.recording)], [`Version ${ROUNDS}`, recordings.at(-1)]);
  }
  const from = (round) => percentiles(played.flatMap(({ times }) => times.slice(round)));
  return `${PLAYERS * ROUNDS} saves, none refused or lost; ${from(0)}; in the last two thirds ${from(ROUNDS / 3)}`;
}

/** Sends each costly recording in turn, with no rest. */
async function keepUploading(send, upload, signal) {
  const slowest = {};
  for (let count = 0; !signal.aborted; count++) {
    const { name, text } = heavy[count % heavy.length];
    const { status, body, ms } = await upload(send, text, count);
    assert.equal(status, 200, body.error?.message);
    slowest[name] = Math.max(slowest[name] ?? 0, Math.round(ms));
  }
  return JSON.stringify(slowest);
}

const bigSave = `/api/saves/${randomUUID()}`;
const UPLOADS = {
  runs: (send, text) => send('POST', '/api/runs', `{"recording":${text}}`),
  saves: (send, text, count) =>
    send('PUT', bigSave, `{"name":"Big","revision":${count},"recording":${text}}`),
};

console.log(`Saves of KuVid grow to ${Math.round(recordings.at(-1).length / 1000)} kB.`);
await onBothDatabases(async ({ name, site, db }) => {
  const players = await newPlayers(site, db, 'saver', PLAYERS);
  console.log(`${name}: ${await keepSaving(players)}`);

  const [hog] = await newPlayers(site, db, 'hog', 1);
  const done = new AbortController();
  const uploads = Object.values(UPLOADS).map((upload) => keepUploading(hog, upload, done.signal));
  console.log(`${name}, beside costly uploads: ${await keepSaving(players)}`);
  done.abort();
  for (const [index, kind] of Object.keys(UPLOADS).entries())
    console.log(`  slowest costly ${kind}, in ms: ${await uploads[index]}`);
});
