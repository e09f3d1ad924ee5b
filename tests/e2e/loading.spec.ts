import { gzipSync } from 'node:zlib';
import { games } from '@/game/registry';
import { expect, test } from './player';

/** Gzipped kB of every script that a first visit fetches, and of those written in the page. */
async function weigh(page, path, isReady) {
  const scripts = [];
  page.on('response', (response) => /\.js$/.test(response.url()) && scripts.push(response.body()));
  await page.goto(path);
  await page.waitForSelector(isReady);
  await page.waitForLoadState('networkidle');
  const inline = await page.locator('script:not([src])').allTextContents();
  const bodies = await Promise.all([...scripts, inline.join('')]);
  const kb = Math.ceil(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000);
  console.log(`${path}: ${kb} kB`);
  return kb;
}

test('the front page has at most 300 kB of JavaScript', async ({ page }) => {
  expect(await weigh(page, '/', '[data-stage] use')).toBeLessThanOrEqual(300);
});

for (const { id, title } of Object.values(games)) {
  test(`${title} has at most 600 kB of JavaScript`, async ({ page }) => {
    expect(await weigh(page, `/play/${id}`, '.full-window :is(canvas, svg use)')).toBeLessThanOrEqual(600);
  });
}
