import { button, dialog, expect, named, started, test } from './player';

test.use({ hasWebGl: false });

test('the tutorial waits at each step, can be finished, and leaves no save', async ({ page }) => {
  const { keyboard } = page;
  const lesson = (title) => expect(named(page, 'heading', title)).toBeVisible({ timeout: 25_000 });
  const hold = async (key, ms) => {
    await keyboard.down(key);
    await page.waitForTimeout(ms);
    await keyboard.up(key);
  };
  await page.goto('/build/kuvid');
  await named(page, 'link', /^New here/).click();
  await lesson('Move');
  await page.waitForTimeout(2500);
  await lesson('Move');
  await keyboard.down('ArrowLeft');
  await lesson('Aim');
  await keyboard.up('ArrowLeft');
  await keyboard.press('KeyD');
  await lesson('Match an element');
  await keyboard.press('KeyC');
  await hold('ArrowUp', 600);
  await lesson('Dodge');
  await hold('ArrowRight', 2300);
  await lesson('Catch a powerup');
  // It falls one L away, toward the middle.
  await hold('ArrowLeft', 1000);
  await lesson('Fire the powerup');
  for (const key of ['Digit8', 'ArrowUp']) await keyboard.press(key);
  await lesson('Shield an atom');
  await button(page, /^Lota shield/).click();
  await lesson('Blend');
  for (const key of ['KeyB', 'Digit1', 'Digit2']) await keyboard.press(key);
  await named(dialog(page, 'You are ready'), 'link', 'Build a game').click();
  await expect(named(page, 'link', 'Play')).toBeVisible();
  await expect(named(page, 'link', /^(New here|Continue)/)).toHaveCount(0);

  await page.goto('/learn/kuvid');
  await named(page, 'link', 'Skip').click();
  await expect(page).toHaveURL(/\/play\/kuvid/);
  await started(page);
});
