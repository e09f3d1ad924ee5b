import { dailyTerms } from '@/lib/formats/daily';
import { games } from '@/game/registry';
import { button, dialog, expect, importLateSave, named, pause, play, test } from './player';

test.use({ hasWebGl: false });

test('the front page offers every way in without scrolling, with its bar in words', async ({ page }) => {
  await page.goto('/');
  for (const [width, height] of [
    [1440, 900],
    [1280, 720],
    [390, 664],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of [/^Start the campaign/, /^Outbreak Twelve/, /^Daily #/, /^With friends/, 'Play'])
      await expect(named(page, 'link', name), `${name} at ${width}`).toBeInViewport({ ratio: 1 });
    expect((await page.getByText('Leaderboard').boundingBox()).width).toBeGreaterThan(40);
  }
});

test('on a shared link, its game is the main button and not Continue', async ({ page }) => {
  await play(page);
  await pause(page);
  await expect(page).toHaveURL(/save=/);
  await page.goto('/');
  await expect(page.locator('.button-primary')).toHaveText([/^Continue/]);
  await page.goto('/build/kuvid?difficulty=hard&seed=3');
  await expect(named(page, 'link', /^Continue/)).toBeVisible();
  await expect(page.locator('.button-primary')).toHaveText(['Play']);
});

test('a page left open past midnight UTC moves on to the new daily', async ({ page }) => {
  await page.clock.install({ time: Date.UTC(2026, 11, 26, 23, 58) });
  await page.goto('/');
  await expect(named(page, 'link', /^Daily #360 .*2 min left/)).toBeVisible();
  await button(page, /^Daily/).click();
  await page.clock.fastForward('03:00');
  await expect(named(page, 'link', /^Daily #361/)).toBeVisible();
  await expect(button(page, /^Daily/)).toHaveAttribute('aria-pressed', 'true');
  await expect(named(page, 'link', 'Play')).toHaveAttribute(
    'href',
    `/play/kuvid?seed=${dailyTerms(games.kuvid, Date.UTC(2026, 11, 27)).seed}&rules=1`,
  );
});

test('the daily’s results share its number, twist, picture, score and link', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { config, seed } = dailyTerms(games.outbreak);
  await importLateSave(page, config, games.outbreak, seed);
  await button(page, 'Resume').click();
  await expect(dialog(page, 'Results')).toContainText('Streak: 1 day. The next is in');
  const score = await page.getByLabel('Final score').textContent();
  await button(page, 'Share').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines).toEqual([
    expect.stringMatching(/^Outbreak Daily #\d+: \w/),
    expect.stringMatching(new RegExp(`^[▁-█]{12} ${score}$`)),
    `${baseURL}/build/outbreak?twist=${config.twist}&acts=1&seed=${seed}&rules=2`,
  ]);
  await page.goto('/');
  await named(page, 'link', /^Daily #.*Streak: 1/).click();
  await expect(page).toHaveURL(new RegExp(`seed=${seed}`));
});
