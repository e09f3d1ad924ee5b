import {
  button,
  dialog,
  downloadRecording,
  expect,
  figure,
  named,
  pause,
  play,
  SIGMA_RAIN,
  started,
  test,
} from './player';
import { plugIn } from './gamepad';
import { fingers, layoutFaults, SCREENS } from './screens';

const commandsOf = async (page) => (await downloadRecording(page)).commands.map(([, command]) => command);

for (const screen of ['upright phone', 'phone on its side']) {
  test.describe(screen, () => {
    test.use(SCREENS[screen]);

    test('a game is played to a score by touch alone, each finger by itself, with no zoom', async ({
      page,
    }) => {
      await page.goto(`/build/kuvid?${SIGMA_RAIN}&seconds=12`);
      await named(page, 'link', 'Play').tap();
      await started(page);
      const touch = await fingers(page);
      await touch.down(button(page, 'Fire'));
      await expect.poll(() => figure(page, 'Score'), { intervals: [100] }).toBeGreaterThan(0);
      await touch.tap(button(page, 'Move left'));
      const atomsLeft = () => figure(page, 'Sigma atoms');
      await expect.poll(atomsLeft, { intervals: [100] }).toBeLessThan((await atomsLeft()) - 1);
      await touch.up(button(page, 'Fire'));
      for (let tap = 0; tap < 3; tap++) await touch.tap(button(page, /^Eta shield/));
      await expect(button(page, /^Eta shield: 17/)).toBeVisible();
      await button(page, 'Pause').tap();
      const types = (await commandsOf(page)).map(({ type }) => type);
      expect(types.filter((type) => type === 'move')).toHaveLength(2);
      expect(types.lastIndexOf('fire')).toBeGreaterThan(types.lastIndexOf('move'));
      await button(page, 'Resume').tap();
      await started(page);
      const atoms = await atomsLeft();
      await touch.tap(page.locator('[data-action=point]'));
      await expect.poll(atomsLeft).toBeLessThan(atoms);
      expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
      expect(await layoutFaults(page)).toEqual([]);
      await expect(dialog(page, 'Results')).toBeVisible();
      expect(Number(await page.getByLabel('Final score').textContent())).toBeGreaterThan(0);
    });
  });
}

test('a gamepad works the menus, and plays to a score', async ({ page }) => {
  const [pad] = await plugIn(page, 1, `/build/kuvid?${SIGMA_RAIN}`);
  await expect(named(page, 'link', 'Play')).toBeVisible();
  await pad.press('Down');
  await expect(named(page, 'link', 'Play')).toBeFocused();
  await pad.press('A');
  await started(page);
  await pad.set({ RT: true });
  await expect.poll(() => figure(page, 'Score')).toBeGreaterThan(0);
  await pad.set({ axes: [-1, 0, 0.7, -0.4] });
  await pad.set({});
  await pad.press('Up');
  await expect(button(page, /^Lota shield: 19/).locator('kbd')).toHaveText('↑');

  await pad.press('Start');
  await expect(dialog(page, 'Paused')).toBeVisible();
  for (const name of ['Down', 'Down', 'A']) await pad.press(name);
  await expect(page.getByLabel('Sound volume')).toBeFocused();
  await pad.press('Left');
  await expect(page.getByLabel('Sound volume')).toHaveValue('65');
  await pad.press('B');
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await commandsOf(page)).toEqual(
    expect.arrayContaining([
      { type: 'move', direction: -1 },
      { type: 'turn', steps: 6 },
    ]),
  );
});

test('a click on the sky aims in steps of 10° and fires; a mouse that only passes does nothing', async ({
  page,
}) => {
  // No molecule matches an atom, so the click has nothing to lead.
  await play(page, 'alphaAtoms=0&betaAtoms=0&gammaAtoms=0&sigmaMolecules=0');
  const { x, y, width, height } = await page.locator('[data-action=point]').boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await started(page);
  // 300 right of the gun and 540 above it: 29°.
  await page.mouse.click(x + (900 / 1200) * width, y + (200 / 800) * height);
  await started(page);
  await started(page);
  await pause(page);
  expect(await commandsOf(page)).toEqual([{ type: 'turn', steps: 3 }, { type: 'fire' }]);
});
