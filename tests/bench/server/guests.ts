// How much an account's run is delayed while guests at 16 addresses send the costliest challenges without rest.
import { strict as assert } from 'node:assert';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { botPlay } from '../../game/bot-play';
import { costliestBoxes } from '../costliest/boxes';
import { client, newPlayers, onBothDatabases, percentiles } from './parts/crowd';

const ADDRESSES = 16;
/** The costliest to check, and the largest that a guest may send, which is cheap enough to fill the disk. */
const costly = toRecording(costliestBoxes({ isPadded: false }));
const idle = toRecording(botPlay({ ...games.kuvid, createBot: () => () => [] }, { seconds: 10 }, 1));
const large = { ...idle, commands: Array(28_000).fill([0, { type: 'move', direction: 0 }]) };
const usual = (seed) => Object.values(games).map((game) => toRecording(botPlay(game, {}, seed)));
const [warming, quiet, ...busy] = [0, 1, 2, 3].map(usual);

async function keepSending(send, recording, signal) {
  for (let count = 0; !signal.aborted; count++) {
    const { status } = await send(
      'POST',
      '/api/challenges',
      { recording, name: `Guest ${Math.random()}` },
      signal,
    ).catch(() => ({}));
    if (status !== 201) await sleep(1000);
  }
}

await onBothDatabases(
  async ({ name, site, db }) => {
    const time = async (kind, recordings) => {
      const times = [];
      for (const [index, send] of (await newPlayers(site, db, kind, recordings.length)).entries()) {
        const { status, ms } = await send('POST', '/api/runs', { recording: recordings[index] });
        assert.equal(status, 200);
        times.push(ms);
        await sleep(500);
      }
      return times;
    };
    await time('warming', warming);
    const alone = await time('quiet', quiet);
    const done = new AbortController();
    setMaxListeners(4 * ADDRESSES, done.signal);
    const guests = Array.from({ length: ADDRESSES }, (_, index) =>
      keepSending(
        client(site, { 'x-forwarded-for': `192.0.2.${index}` }),
        index % 2 ? large : costly,
        done.signal,
      ),
    );
    await sleep(3000);
    const beside = await time('busy', busy.flat());
    done.abort();
    await Promise.all(guests);
    const { bytes } = await db
      .selectFrom('challenges')
      .select(({ fn }) => fn.sum('bytes').as('bytes'))
      .executeTakeFirstOrThrow();
    assert(bytes > 1e6, 'The large challenges were refused.');
    assert(bytes <= 256 * 2 ** 20);
    console.log(
      `${name}: alone ${percentiles(alone)}; beside guests ${percentiles(beside)}; guests hold ${(bytes / 1e6).toFixed(0)} MB`,
    );
  },
  { KUVID_TRUST_PROXY: '1' },
);
