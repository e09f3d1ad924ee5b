import { gzipSync } from 'node:zlib';
import { games } from '@/game/registry';
import { expect, figure, play, started, test } from './player';

const SVG_ONLY = ['island', 'banana'];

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
    expect(
      await weigh(
        page,
        `/play/${id}`,
        SVG_ONLY.includes(id) ? '.full-window svg use:visible' : '[data-stage=webgl]',
      ),
    ).toBeLessThanOrEqual(600);
  });
}

test('a game can be played before three.js has come, and then goes on in WebGL', async ({ page }) => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('WebGLRenderer')) await held;
    await route.fulfill({ response });
  });
  await play(page, 'seed=3');
  await page.keyboard.press('Digit1');
  await expect.poll(() => figure(page, 'Eta shield')).toBe(19);
  await expect(page.locator('[data-stage=svg] use[href="#kuvid-hull"]')).toBeVisible();
  letThrough();
  await expect(page.locator('[data-stage=webgl] canvas')).toBeVisible();
  await expect(page.locator('[data-stage] use[href="#kuvid-hull"]')).toHaveCount(0);
  await started(page);
  expect(await figure(page, 'Eta shield')).toBe(19);
});
