import {
  button,
  dialog,
  downloadRecording,
  expect,
  figure,
  named,
  pause,
  saveAs,
  SIGMA_RAIN,
  started,
} from './player';

export async function playWholeGame(page, backEnd) {
  await page.goto(`/build/kuvid?${SIGMA_RAIN}&seconds=20`);
  await expect(named(page, 'textbox', 'Size')).toHaveValue('25');
  await named(page, 'link', 'Play').click();
  await started(page);
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', backEnd);

  await button(page, /^Lota shield: 20/).click();
  await expect(button(page, /^Lota shield: 19/)).toBeVisible();
  await expect(button(page, /Loaded: Sigma-6\d, .*speed 93%/)).toBeVisible();

  await page.keyboard.down('ArrowUp');
  await expect.poll(() => figure(page, 'Score')).toBeGreaterThan(0.8);
  await page.keyboard.up('ArrowUp');

  for (const key of ['KeyB', 'Digit4', 'Digit1']) await page.keyboard.press(key);
  await expect(named(page, 'img', 'Alpha atoms: 4')).toBeVisible();
  for (const name of ['Blender', 'From Alpha', 'Into Gamma']) await button(page, name).click();
  await expect(named(page, 'img', 'Gamma atoms: 1')).toBeVisible();

  await button(page, /^Sigma powerups: [1-9]/).click();
  await expect(button(page, /Loaded: Sigma powerup/)).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, /Loaded: \w+-\d/)).toBeVisible();

  await pause(page);
  await saveAs(page, 'Halfway');
  await expect(page.getByText('Saved as “Halfway”.')).toBeVisible();
  const saved = await downloadRecording(page);
  const types = saved.commands.map(([, { type }]) => type);
  expect(types.slice(-2)).toEqual(['load', 'fire']);

  await page.keyboard.press('KeyR');
  await started(page);
  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.keyboard.press('KeyL');
  await button(page, /^Halfway/).click();
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await downloadRecording(page)).toEqual(saved);

  await button(page, 'Resume').click();
  await expect(dialog(page, 'Results')).toBeVisible({ timeout: 30_000 });
  expect(Number(await page.getByLabel('Final score').textContent())).toBeGreaterThan(0.8);
  await expect(page.getByText('Your first personal best')).toBeVisible();
  await button(page, 'Play again').click();
  await started(page);
  expect(await figure(page, 'Eta shield')).toBe(20);
}
