import { games } from '@/game/registry';
import { button, expect, test } from './player';
import { layoutFaults, SCREENS } from './screens';

for (const { id, title } of Object.values(games)) {
  test.describe(title, () => {
    test.use(SCREENS['upright phone']);

    test('every button is large enough for a finger, and none overlaps the field', async ({ page }) => {
      for (const path of ['learn', 'play']) {
        await page.goto(`/${path}/${id}`);
        await expect(button(page, 'Pause')).toBeVisible();
        for (const [width, height] of [
          [844, 390],
          [800, 450],
          [1440, 900],
          [360, 740],
          [390, 844],
        ]) {
          await page.setViewportSize({ width, height });
          await expect.poll(() => layoutFaults(page), `${path} at ${width} × ${height}`).toEqual([]);
        }
      }
    });
  });
}

test.describe('on a dense screen with a notch', () => {
  test.use({ ...SCREENS['phone on its side'], deviceScaleFactor: 3 });

  test('no button is under the notch', async ({ page }) => {
    const device = await page.context().newCDPSession(page);
    await device.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
    await page.goto('/play/kuvid');
    await expect(button(page, 'Fire')).toBeVisible();
    expect(await layoutFaults(page)).toEqual([]);
    const left = await button(page, 'Move left').boundingBox();
    const right = await button(page, 'Aim right').boundingBox();
    expect(
      Math.min(left.x - 47, 844 - 47 - right.x - right.width, 390 - 21 - left.y - left.height),
    ).toBeGreaterThanOrEqual(0);
  });
});
