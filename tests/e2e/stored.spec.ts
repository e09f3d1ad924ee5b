import { fixture } from '../server/fixture';
import { button, dialog, expect, figure, named, test } from './player';

test.use({ hasWebGl: false });

for (const version of [1, 2])
  test.describe(() => {
    test.use({
      storageState: ({ baseURL }, run) =>
        run({ cookies: [], origins: [{ ...fixture(`browsers/${version}.json`), origin: baseURL }] }),
    });

    test(`what a browser stored in version ${version} opens: saves, a run and settings`, async ({ page }) => {
      await page.goto('/profile');
      await expect(named(page, 'list', 'Saved games').getByRole('listitem')).toHaveCount(3);
      await button(page, /^Évening 🌙/).click();
      await expect(dialog(page, 'Paused')).toBeVisible();
      expect(await figure(page, 'Eta shield')).toBe(19);

      await button(page, 'Settings').click();
      await expect(named(page, 'slider', 'Music volume')).toHaveValue('15');
      await expect(button(page, 'Fire F')).toBeVisible();

      await page.goto('/profile');
      await named(page, 'link', 'Replay').click();
      await page.getByLabel('Position').fill('30');
      await expect.poll(() => figure(page, 'Score')).toBe(24.1);
    });
  });
