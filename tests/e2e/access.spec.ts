import { games } from '@/game/registry';
import { button, dialog, expect, importRun, named, pause, play, saveAs, signUp, test } from './player';
import { accessFaults, layoutFaults, SCREENS } from './screens';

// A still preview leaves the processor to axe.

const checker = (page) => async (sign) => {
  await expect(sign).toBeVisible();
  expect.soft(await accessFaults(page), String(sign)).toEqual([]);
};

test('axe finds nothing on the site’s pages and dialogs', async ({ page }) => {
  const check = checker(page);
  await page.goto('/sign-in');
  await button(page, 'Forgot password').click();
  await check(page.getByLabel('Recovery code'));
  await signUp(page, undefined, check);
  await importRun(page, { seconds: 20 });
  await check(named(page, 'link', /^You are number/));
  await named(page, 'link', 'Replay').click();
  await button(page, 'Pause').click();
  await check(button(page, 'Play'));
  await named(page, 'link', 'Close the replay').click();
  await named(page, 'link', /^You are number/).click();
  await check(page.getByRole('table'));
  await page.goto('/profile');
  await check(button(page, /^late/));
  for (const name of ['Rename late', 'Change name', 'Change password', 'Delete account', 'Settings']) {
    await button(page, name).click();
    await check(page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await expect(button(page, name)).toBeFocused();
  }
  await page.goto('/arcade');
  await check(page.getByLabel('A preview').nth(Object.keys(games).length - 1));
  await page.goto('/');
  await check(named(page, 'link', /^Start the campaign/));
  await page.goto('/offline');
  await check(named(page, 'heading', 'You are offline'));

  await play(page);
  await pause(page);
  await saveAs(page, 'Mine');
  for (const name of ['Save', 'Load', 'Settings']) {
    await button(page, name).click();
    await check(dialog(page, new RegExp(name)));
    await page.keyboard.press('Escape');
  }
});

for (const { id, title } of Object.values(games)) {
  test.describe(title, () => {
    test.use(SCREENS['upright phone']);

    test('axe finds nothing on its pages, and play fits every window', async ({ page }) => {
      const check = checker(page);
      await page.goto(`/build/${id}?seed=none`);
      await check(named(page, 'link', 'Play'));
      await page.goto(`/help/${id}`);
      await check(named(page, 'heading', `How to play ${title}`));
      for (const path of ['learn', 'play']) {
        await page.goto(`/${path}/${id}`);
        await check(button(page, 'Pause'));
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
      await button(page, 'Pause').tap();
      await check(dialog(page, 'Paused'));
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
