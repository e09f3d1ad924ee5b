// How long a player at an online table takes from a reload until their field is up to date, on a link of 150 ms.
import { chromium } from '@playwright/test';
import { games } from '@/game/registry';
import { launchOptions } from '../../e2e/chromium.js';
import { Guest, makeRoom, until } from '../../server/room-client';
import { freshStorage, startSite } from '../../server/site';
import { slowLink } from '../../server/slow-link';

const storage = await freshStorage();
const site = await startSite(storage.env);
const link = await slowLink(site, 150);
const browser = await chromium.launch(launchOptions());
const code = await makeRoom(site, { game: 'boxes', isTable: true });
const host = await Guest.enter(site, code);
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${link.url}/room/${code}`);
  await page.getByRole('heading', { name: 'Box Battle' }).waitFor();
  await host.send({ type: 'start' });
  void host.play(1, games.boxes.createBot(1));
  for (const second of [10, 20, 30]) {
    await until(() => host.clock > 60 * second);
    const start = performance.now();
    await page.reload({ waitUntil: 'commit' });
    await page.waitForFunction((played) => {
      const [, minutes, seconds] =
        /(\d+):(\d+)/.exec(document.querySelector('[aria-label^="Time left"]')?.ariaLabel) ?? [];
      return document.querySelector('[data-stage]') && 1800 - 60 * minutes - seconds >= played;
    }, second);
    console.log(
      `A reload ${second} s into the match is back in it after ${(performance.now() - start).toFixed(0)} ms`,
    );
  }
} finally {
  host.close();
  link.close();
  await browser.close();
  await site.stop().then(storage.remove);
}
