import { afterAll, beforeAll } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { botPlay } from '../game/bot-play';
import { freshStorage, startSite } from './site';

/** One server on an empty database, for all the tests of a file. */
export function sharedSite(env = {}) {
  const site = {};
  beforeAll(async () => {
    site.storage = await freshStorage();
    Object.assign(site, await startSite({ ...site.storage.env, ...env }));
  });
  afterAll(async () => {
    await site.stop();
    await site.storage.remove();
  });
  return site;
}

export const midGame = (until = 300) => toRecording(botPlay(games.kuvid, {}, 1, { until }));
export const finished = (seed, changes = {}) =>
  toRecording(botPlay(games.kuvid, { seconds: 20, ...changes }, seed));
