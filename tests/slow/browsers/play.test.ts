// A few seconds of each game by real keys, in the browsers that the other tests do not use.
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '@/game/registry';
import { until } from '../../server/room-client';
import { sharedSite } from '../../server/shared-site';
import { BROWSERS, openBrowser } from './webdriver';

const site = sharedSite();
const [UP, ESCAPE, SHIFT] = ['\uE013', '\uE00C', '\uE008'];

/** The keys, and a command that they must put in the recording. */
const PLAYS = {
  kuvid: [[UP], 'fire'],
  outbreak: [[' ', ' '], 'fire'],
  recoil: [[UP], 'aim'],
  boxes: [['p', 'z'], 'buy'],
  island: [['a', ' '], 'place'],
  banana: [['w'], 'swap'],
};

/** The commands that have been autosaved since the last call. */
const TAKE_LOGS = `
  const [done] = arguments;
  indexedDB.open('kuvid').onsuccess = ({ target }) => {
    const logs = target.result.transaction('logs', 'readwrite').objectStore('logs');
    logs.getAll().onsuccess = (event) => done(event.target.result.join());
    logs.clear();
  };`;

test.each(BROWSERS)('every game is played in %s', { timeout: 240_000 }, async (name) => {
  const send = await openBrowser(name);
  const run = (script) => send('/execute/sync', { script, args: [] });
  const press = (value, duration) => {
    const actions = [
      { type: 'keyDown', value },
      { type: 'pause', duration },
      { type: 'keyUp', value },
    ];
    return send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  for (const id of Object.keys(games)) {
    const [keys, type] = PLAYS[id];
    await send('/url', { url: `${site.url}/play/${id}` });
    await until(() => run("return Boolean(document.querySelector('[data-stage] :is(canvas, use)'))"));
    await run("window.faults = []; addEventListener('error', ({ message }) => faults.push(message))");
    for (const key of [SHIFT, ...keys]) await press(key, 2000);
    if (process.env.SHOTS)
      writeFileSync(`${process.env.SHOTS}/${name}-${id}.png`, await send('/screenshot'), 'base64');
    await press(ESCAPE, 500);
    expect(
      await run("return [document.querySelector('[role=dialog] h2')?.textContent, ...faults]"),
      id,
    ).toEqual(['Paused']);
    expect(await send('/execute/async', { script: TAKE_LOGS, args: [] }), id).toContain(`"type":"${type}"`);
  }
});
