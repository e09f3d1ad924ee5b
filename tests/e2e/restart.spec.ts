import { freePort, freshStorage, startSite } from '../server/site';
import { button, expect, named, started, test, withoutWebGl } from './player';

const RESTARTS = Number(process.env.RESTARTS ?? 2);

test.use({
  baseURL: async ({}, run) => run(`http://127.0.0.1:${await freePort()}`),
  viewport: { width: 800, height: 450 },
  allowedFaults: /ERR_|WebSocket|status of 40[03]/,
});

test(
  'a round goes on when the server is stopped or killed, and starts again',
  { tag: '@slow' },
  async ({ page, otherPage, baseURL }) => {
    test.setTimeout(60_000 + 15_000 * RESTARTS);
    const storage = await freshStorage();
    let site = await startSite(storage.env, { port: new URL(baseURL).port });
    const pages = [page, otherPage];
    try {
      for (const each of pages) await withoutWebGl(each);
      await page.goto(
        `${site.url}/play/kuvid?mode=online&alphaBlockers=0&betaBlockers=0&gammaBlockers=0&sigmaBlockers=0`,
      );
      await expect(button(page, 'Add a bot')).toBeVisible();
      await otherPage.goto(page.url());
      await expect(named(page, 'list', 'Players').locator('bdi')).toHaveCount(2);
      await button(page, 'Start').click();
      for (const each of pages) await started(each);

      const notices = pages.map((each) => each.getByText('Reconnecting').first());
      const times = [];
      for (let count = 0; count < RESTARTS; count++) {
        await site.stop(count % 2 ? 'SIGKILL' : 'SIGTERM');
        for (const notice of notices) await expect(notice).toBeVisible();
        site = await startSite(storage.env, { port: site.port });
        const since = performance.now();
        await Promise.all(notices.map((notice) => notice.waitFor({ state: 'hidden' })));
        times.push(Math.round(performance.now() - since));
        await page.waitForTimeout(1000);
      }
      console.log(`Both were back after, in ms: ${times.join(', ')}`);

      await button(page, 'Menu').click();
      await button(page, 'End the round for everyone').click();
      // Neither has fired, and a forfeit would have come last.
      for (const each of pages) await expect(each.getByLabel('Outcome')).toHaveText(/draw/i);
    } finally {
      await site.stop().then(storage.remove);
    }
  },
);
