import { oneThumb, playWave } from './outbreak-player';
import { button, dialog, expect, named, signIn, signUp, test, withoutWebGl } from './player';
import { accessFaults } from './screens';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, serviceWorkers: 'allow' });

test('from an empty phone one tap starts the first level, whose stars, won offline, reach a second device', async ({
  page,
  context,
  otherPage,
}) => {
  test.slow();
  await withoutWebGl(page);
  await page.goto('/');
  await expect(page.locator('.button-primary')).toHaveText(['Play']);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);

  await page.locator('.button-primary').tap();
  await expect(page.locator('[data-cue=fire]')).toBeVisible();
  await playWave(page, await oneThumb(page));
  const results = dialog(page, 'Results');
  const stars = await named(results, 'img', /^[123] of 3 stars$/).getAttribute('aria-label');
  await expect(results.locator('.button-primary')).toHaveText('Next level');
  expect(await accessFaults(page)).toEqual([]);
  await button(page, 'Next level').tap();
  await expect(page.getByText(/^Swap to green/)).toBeVisible();

  await context.setOffline(false);
  const name = await signUp(page);
  await signIn(otherPage, name);
  await expect(named(otherPage, 'link', /^(Play level 2|Continue)/)).toBeVisible({ timeout: 40_000 });
  await named(otherPage, 'link', /^Level map, [123] star/).click();
  const first = otherPage.getByRole('listitem').filter({ has: button(otherPage, 'Level 1: First Cut') });
  await expect(named(first, 'img', stars)).toBeVisible();
  await expect(button(otherPage, 'Level 3: Vineyard')).toBeEnabled();
  await expect(button(otherPage, 'Level 4: Catch of the Day, locked')).toBeDisabled();
  expect(await accessFaults(otherPage)).toEqual([]);

  await named(otherPage, 'link', 'First campaign').click();
  await expect(button(otherPage, 'Level 1: First Drops')).toBeEnabled();
  await named(otherPage, 'link', 'Play').click();
  await expect(named(otherPage, 'img', 'Caught: 0 of 10')).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a link opens any level; a lost one earns nothing, and is retried with one press', async ({
    page,
  }) => {
    await page.goto('/play/outbreak?level=26');
    await expect(named(page, 'img', 'Shots left: 1')).toBeVisible();
    await page.waitForURL(/save=/);
    await page.touchscreen.tap(10, 500);
    await expect(dialog(page, 'Results')).toContainText('Out of shots');
    await expect(named(page, 'img', /of 3 stars$/)).toBeHidden();
    await expect(page.locator('.button-primary')).toHaveText(/^\s*Retry/);
    await page.keyboard.press('KeyR');
    await expect(named(page, 'img', 'Shots left: 1')).toBeVisible({ timeout: 1500 });
  });
});
