import { games } from '@/game/registry';
import { plugIn } from './gamepad';
import { button, dialog, expect, importLateSave, named, test } from './player';
import { fingers, SCREENS } from './screens';
import { slowForArcade } from './tags';

test.use({ hasWebGl: false });

const SHORT = {
  kuvid: { seconds: 10 },
  outbreak: { acts: 1 },
  recoil: { seconds: 10 },
  boxes: { killLimit: 10 },
  island: { map: 'horseshoe', rivals: 1 },
  banana: { seconds: 10 },
};
const FIRE_KEYS = { kuvid: ['Space', 'ArrowUp'], outbreak: ['Space', 'ArrowUp'], boxes: ['KeyR', 'KeyZ'] };

for (const game of Object.values(games)) {
  test(
    `${game.title}’s results survive mashed keys, a reload, and Back from the replay`,
    slowForArcade(game),
    async ({ page }) => {
      const results = dialog(page, 'Results');
      await importLateSave(page, SHORT[game.id], game);
      await button(page, 'Resume').click();
      while (!(await results.isVisible()))
        await page.keyboard.press(FIRE_KEYS[game.id]?.[0] ?? 'KeyA', { delay: 40 });
      const score = await page.getByLabel('Final score').textContent();
      for (let round = 0; round < 2; round++)
        for (const key of [
          'Space',
          'KeyP',
          'Escape',
          'KeyW',
          'KeyA',
          'Digit1',
          'ArrowLeft',
          ...(FIRE_KEYS[game.id] ?? []),
        ])
          await page.keyboard.press(key, { delay: 20 });
      const areShown = () => expect(page.getByLabel('Final score')).toHaveText(score);
      await areShown();

      await expect(page).toHaveURL(/run=/);
      await page.reload();
      await areShown();
      await button(page, 'Details').click();
      await named(results, 'link', 'Replay').click();
      await expect(named(page, 'link', 'Close the replay')).toBeVisible();
      await page.goBack();
      await areShown();
      await page.keyboard.press('Enter');
      await expect(results).toBeHidden();
      await expect(page).not.toHaveURL(/run=/);
    },
  );
}

test.describe('on a phone', () => {
  test.use(SCREENS['phone on its side']);

  test('taps that began in play answer nothing, though a button is now under them', async ({ page }) => {
    await importLateSave(page, SHORT.kuvid);
    await button(page, 'Resume').tap();
    await button(page, 'Play again').waitFor();
    const { x, y } = await button(page, 'Play again').boundingBox();

    await importLateSave(page, SHORT.kuvid);
    const touch = await fingers(page);
    const spot = { boundingBox: async () => ({ x, y, width: 40, height: 40 }) };
    await button(page, 'Resume').tap();
    for (let tap = 0; tap < 14; tap++) await touch.tap(spot).then(() => page.waitForTimeout(200));
    await expect(dialog(page, 'Results')).toBeVisible();
    await page.waitForTimeout(1000);
    await touch.tap(spot);
    await expect(dialog(page, 'Results')).toBeHidden();
  });
});

test('nor does a gamepad’s fire button, until it has rested', async ({ page }) => {
  const [pad] = await plugIn(page, 1, '/');
  await importLateSave(page, SHORT.kuvid);
  await button(page, 'Resume').click();
  for (let press = 0; press < 14; press++) await pad.press('A').then(() => page.waitForTimeout(150));
  await expect(dialog(page, 'Results')).toBeVisible();
  await page.waitForTimeout(800);
  await pad.press('A');
  await expect(dialog(page, 'Results')).toBeHidden();
});

test('results name the medal and the next, whose bot can be watched; a board shows their lines', async ({
  page,
}) => {
  await importLateSave(page, { seconds: 60 }, games.banana);
  await expect(page.getByText(/^(Bronze|Silver|Gold|Platinum) (at|reached)/)).toBeVisible();
  await button(page, 'Resume').click();
  await expect(named(page, 'list', 'Earned')).toContainText(
    /(Bronze|Silver|Gold|Platinum) medal.*On the Board: Earn a medal/,
  );

  await page.goto('/leaderboard/banana?seconds=60');
  await expect(page.locator('[data-mark] th')).toHaveText([
    'Platinum medal',
    'Gold medal',
    'Silver medal',
    'Bronze medal',
  ]);
  await named(page, 'link', 'Watch a bot earn Gold').click();
  await expect(page.getByText('A bot', { exact: true })).toBeVisible();
  await named(page, 'link', 'Close the replay').click();
  await expect(page).toHaveURL('/leaderboard/banana?seconds=60');
});
