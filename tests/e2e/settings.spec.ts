import {
  button,
  dialog,
  downloadRecording,
  expect,
  figure,
  pause,
  play,
  SIGMA_RAIN,
  started,
  test,
} from './player';

test.use({ hasWebGl: false });

test('a key is rebound, a clash is shown, and Reset is reached by keyboard alone', async ({ page }) => {
  await page.goto('/build/kuvid');
  await button(page, 'Settings').click();
  for (const [action, key] of [
    [/^Fire/, 'KeyC'],
    [/^Pause/, 'KeyQ'],
    [/^Aim left/, 'Enter'],
  ]) {
    await button(page, action).click();
    await page.keyboard.press(key);
  }
  await expect(page.getByText('Menus and the browser need that key.')).toBeVisible();
  await expect(button(page, 'Fire Clashes with Switch atom C')).toBeVisible();
  await button(page, /^Switch atom/).click();
  await page.keyboard.press('KeyS');
  await expect(page.getByText('Clashes with')).toHaveCount(0);

  await play(page, 'effects=0&keys=none');
  for (const key of ['ArrowUp', 'KeyS', 'KeyC', 'KeyP']) await page.keyboard.press(key);
  await started(page);
  await page.keyboard.press('Escape');
  expect((await downloadRecording(page)).commands.map(([, { type }]) => type)).toEqual(['switch', 'fire']);

  for (const name of ['Settings', 'Reset settings']) {
    while (!(await button(page, name).evaluate((each) => each.matches(':focus-visible'))))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await expect(button(page, 'Fire ↑ Space')).toBeVisible();
});

test('sound starts with the first input, each volume silences its own, and catches are announced', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.voices = [];
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.voices.push(this.type);
      start.call(this, time);
    };
  });
  const heardInASecond = async () => {
    await started(page);
    await page.evaluate(() => (window.voices = []));
    await page.keyboard.press('ArrowUp');
    await started(page);
    await started(page);
    return page.evaluate(() => window.voices);
  };
  const silence = async (label) => {
    await pause(page);
    await button(page, 'Settings').click();
    await page.getByLabel(label).fill('0');
    await page.keyboard.press('Escape');
    await button(page, 'Resume').click();
  };

  await play(page, SIGMA_RAIN);
  expect(await page.evaluate(() => window.voices)).toEqual([]);
  await page.keyboard.down('Space');
  await expect(page.locator('#announcer')).toHaveText(/^Sigma (collected. Score \d|powerup caught)/);
  await page.keyboard.up('Space');
  // Only the gun is a square wave.
  expect(await heardInASecond()).toContain('square');
  await silence('Sound volume');
  expect(await heardInASecond()).not.toContain('square');
  expect(await page.evaluate(() => window.voices)).toContain('triangle');
  await silence('Music volume');
  expect(await heardInASecond()).toEqual([]);
});

test('with no audio and reduced motion, play goes on and a blast shakes nothing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => delete window.AudioContext);
  await play(page, 'sigmaBlockers=1000&unit=25&pace=300&difficulty=hard&seed=1&seconds=300');
  await page.locator('[data-stage] > .will-change-transform').evaluate((field) => {
    field.animate = () => console.error('The field shook.');
  });
  await page.keyboard.press('ArrowUp');
  await expect(dialog(page, 'Results')).toContainText('The shooter is destroyed', { timeout: 30_000 });
  expect(await figure(page, 'Time left')).toBeLessThan(300);
});
