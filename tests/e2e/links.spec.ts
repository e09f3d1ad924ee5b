import fc from 'fast-check';
import { games } from '@/game/registry';
import { cases, mutatedQueries } from '../game/mutate';
import { button, expect, named, test } from './player';
import { slowForArcade } from './tags';

test.use({ hasWebGl: false });

test('a copied link opens the same game', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/build/kuvid');
  await named(page, 'textbox', 'Alpha atoms').fill('50');
  await named(page, 'radio', /^Hard/).check();
  await page.getByText('More options').click();
  await page.getByLabel('Seed').fill('7');
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${baseURL}/build/kuvid?alphaAtoms=50&difficulty=hard&seed=7&rules=1`);
  await page.goto(link);
  await expect(named(page, 'link', 'Play')).toHaveAttribute(
    'href',
    '/play/kuvid?alphaAtoms=50&difficulty=hard&seed=7&rules=1',
  );
});

test('a play link with a bad value opens building mode, and keeps the rest', async ({ page }) => {
  await page.goto('/play/KuVid?pace=9000&betaAtoms=7');
  await expect(named(page, 'textbox', 'Pace')).toHaveAccessibleDescription(
    'Pace must be a whole number from 50 to 300.',
  );
  await expect(named(page, 'textbox', 'Beta atoms')).toHaveValue('7');
  await named(page, 'link', 'Play').click();
  await expect(named(page, 'textbox', 'Pace')).toBeFocused();
});

for (const game of Object.values(games)) {
  test(
    `a mutated link to ${game.title} opens the game or building mode`,
    slowForArcade(game),
    async ({ page }) => {
      for (const query of fc.sample(mutatedQueries(game), cases(8))) {
        await page.goto(`/play/${game.id}?${query}`);
        const working = page
          .locator('.full-window [data-stage]')
          .or(named(page, 'heading', 'Build your game'));
        await expect(working, query).toBeVisible();
      }
    },
  );
}
