// How long a usual run takes to check while 16 accounts upload the costliest recordings without rest.
import { strict as assert } from 'node:assert';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { botPlay } from '../../game/bot-play';
import { costliest } from '../costliest/all';
import { costliestBoxes } from '../costliest/boxes';
import { newPlayers, onBothDatabases, percentiles } from './parts/crowd';

const HOGS = 16;
const ROUNDS = 6;
const penned = JSON.stringify(toRecording(costliestBoxes({ isPadded: false })));
/** Half of the accounts send the small one, which shares its worker with usual runs. */
const heavy = costliest().flatMap(({ text }) => [penned, text]);
const usual = Array.from({ length: ROUNDS + 1 }, (_, seed) =>
  Object.values(games).map((game) => toRecording(botPlay(game, {}, seed))),
);

/** Each upload has a seed of its own, so that it is replayed, and not found stored. */
async function keepUploading(send, index, signal) {
  for (let count = 0; !signal.aborted; count++) {
    const text = heavy[index % heavy.length].replace(/"seed":\d+/, `"seed":${1000 * index + count}`);
    await send('POST', '/api/runs', `{"recording":${text}}`, signal).catch((error) =>
      assert.ok(signal.aborted, error),
    );
  }
}

async function timeRuns(players, recordings) {
  const times = [];
  for (const [index, recording] of recordings.entries()) {
    const { status, body, ms } = await players[index]('POST', '/api/runs', { recording });
    assert.equal(status, 200, body.error?.message);
    times.push(ms);
    await sleep(500);
  }
  return times;
}

console.log(`The small costly recording has ${Math.round(penned.length / 1000)} kB.`);
await onBothDatabases(async ({ name, site, db }) => {
  const [first, ...rounds] = usual;
  const alone = await timeRuns(await newPlayers(site, db, 'early', first.length), first);
  const done = new AbortController();
  setMaxListeners(2 * HOGS, done.signal);
  const hogs = (await newPlayers(site, db, 'hog', HOGS)).map((send, index) =>
    keepUploading(send, index, done.signal),
  );
  await sleep(10_000);
  const beside = [];
  for (const [round, recordings] of rounds.entries())
    beside.push(await timeRuns(await newPlayers(site, db, `round ${round}`, recordings.length), recordings));
  done.abort();
  await Promise.all(hogs);
  for (const [index, { game }] of first.entries())
    console.log(
      `${name}, ${game}: alone ${alone[index].toFixed(0)} ms; under load ${percentiles(beside.map((times) => times[index]))}`,
    );
});
