import { button, dialog, expect, figure, named, test } from './player';

test.use({ reducedMotion: 'no-preference' });

test('a weapon is dragged on and test-fired; the ship scores, dies, and does so again in the replay', async ({
  page,
}) => {
  await page.goto('/build/recoil?health=1&headStart=600&seed=2');
  const middleOf = (target) =>
    target.boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  await button(page, /^Laser/).hover();
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(button(page, /^South-east/))), { steps: 5 });
  await page.mouse.up();
  await expect(button(page, 'South-east: Laser')).toBeVisible();
  for (const name of [/^Rocket/, /^North-west/]) await button(page, name).press('Enter');
  await expect(named(page, 'link', 'Play')).toHaveAttribute('href', /northWest=rocket&southEast=laser/);

  await page.getByRole('application').hover({ position: { x: 60, y: 120 } });
  await page.mouse.down();
  await expect.poll(() => figure(page, 'Speed')).toBeGreaterThan(40);
  await page.mouse.up();

  await named(page, 'link', 'Play').click();
  await expect(page.getByRole('meter')).toBeVisible();
  await page.keyboard.down('ArrowUp');
  await expect(dialog(page, 'Results')).toContainText('The ship is destroyed', { timeout: 40_000 });
  const score = await page.getByLabel('Final score').textContent();
  expect(score).not.toBe('0');
  await button(page, 'Details').click();
  await named(page, 'link', 'Replay').click();
  for (const speed of [1, 2]) await button(page, `Speed: ${speed}×`).click();
  await expect(button(page, 'Watch again')).toBeVisible();
  await expect(named(page, 'img', `Score: ${score}`)).toBeVisible();
});
