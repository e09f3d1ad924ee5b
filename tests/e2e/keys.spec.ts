import { button, dialog, downloadRecording, expect, figure, pause, play, started, test } from './player';

test.use({ hasWebGl: false });

const commandsOf = async (page) => (await downloadRecording(page)).commands.map(([, command]) => command);

test('losing focus pauses, nothing fast-forwards, and no key sticks', async ({ page }) => {
  await play(page);
  await page.keyboard.down('ArrowRight');
  await started(page);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(dialog(page, 'Paused')).toBeVisible();
  const paused = await downloadRecording(page);
  await page.keyboard.press('ArrowUp');
  await page.waitForTimeout(1500);
  expect(await downloadRecording(page)).toEqual(paused);

  await page.keyboard.press('KeyR');
  await started(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect((await downloadRecording(page)).commands).toEqual([
    [expect.any(Number), { type: 'move', direction: 1 }],
    [paused.ticks, { type: 'move', direction: 0 }],
  ]);
});

test('keys work by position, and hints show the player’s own', async ({ page }) => {
  await play(page);
  const keyboard = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await keyboard.send('Input.dispatchKeyEvent', { type, code: 'KeyB', key: 'и' });
  await expect(button(page, 'Blender').locator('kbd')).toHaveText('И');
  for (const key of ['Numpad1', 'Numpad2', 'Shift+KeyC']) await page.keyboard.press(key);
  await started(page);
  await pause(page);
  expect(await commandsOf(page)).toEqual([
    { type: 'convert', from: 'alpha', to: 'beta' },
    { type: 'switch' },
  ]);
});

test('Space and arrows play after a HUD button was used, and never scroll', async ({ page }) => {
  await play(page);
  await button(page, /^Eta shield/).click();
  await button(page, /^Eta shield/).focus();
  for (const key of ['Space', 'ArrowDown', 'ArrowLeft']) await page.keyboard.press(key);
  await started(page);
  await pause(page);
  expect((await commandsOf(page)).map(({ type }) => type)).toEqual(['shield', 'fire', 'move', 'move']);
  expect(await page.evaluate(() => scrollX + scrollY)).toBe(0);
});

test('shortcuts and typing do nothing to the game, and S asks for a pause', async ({ page }) => {
  await play(page);
  for (const key of ['Control+KeyC', 'Meta+KeyA', 'Alt+Digit1', 'KeyS']) await page.keyboard.press(key);
  await expect(page.getByText('Pause first (P) to save.')).toBeVisible();
  await pause(page);
  for (const key of ['Control+KeyS', 'Meta+KeyL']) await page.keyboard.press(key);
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.keyboard.press('KeyS');
  await page.keyboard.type('rlp 1 sad');
  await expect(page.getByLabel('Name of the save')).toHaveValue('rlp 1 sad');
  await page.keyboard.press('Escape');
  expect(await commandsOf(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await started(page);
  expect(await figure(page, 'Eta shield')).toBe(20);
});

test('a held Escape opens the menu once, and R pressed twice only resumes a level', async ({ page }) => {
  await page.goto('/play/outbreak?level=2');
  await page.waitForURL(/save=/);
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down('Escape');
    await expect(dialog(page, 'Paused')).toBeVisible();
  }
  await page.keyboard.up('Escape');
  const { ticks } = await downloadRecording(page);
  await page.keyboard.press('KeyR');
  await page.keyboard.press('KeyR');
  await pause(page);
  expect((await downloadRecording(page)).ticks).toBeGreaterThanOrEqual(ticks);
});
