import { readFileSync } from 'node:fs';
import {
  button,
  dialog,
  downloadRecording,
  expect,
  figure,
  named,
  pause,
  play,
  saveAs,
  started,
  test,
} from './player';

test.use({ hasWebGl: false });

const asFile = (text) => ({ name: 'my game.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('after a crash the game continues, paused, from at most 5 s earlier', async ({ page, context }) => {
  await play(page, 'seed=4');
  await page.keyboard.press('Digit1');
  const first = await figure(page, 'Time left');
  await expect.poll(() => figure(page, 'Time left'), { intervals: [100] }).toBeLessThanOrEqual(first - 6);
  const reached = await figure(page, 'Time left');
  await page.close();

  // A friend's link, opened and left, does not take the place of the game to continue.
  const again = await context.newPage();
  await play(again, 'difficulty=hard');
  await pause(again);
  await named(again, 'link', 'Quit').click();
  await named(again, 'link', /^Continue Classic/).click();
  await expect(dialog(again, 'Paused')).toBeVisible();
  expect(await figure(again, 'Time left')).toBeLessThanOrEqual(reached + 5);
  expect(await figure(again, 'Eta shield')).toBe(19);
});

test('with storage blocked, play goes on, nothing claims to be saved, and a download is offered', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await play(page);
  await expect(page.getByText('This game is not saved')).toBeVisible();
  await started(page);
  await pause(page);
  await page.keyboard.press('KeyS');
  await page.keyboard.press('Enter');
  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  expect((await download).suggestedFilename()).toBe('KuVid.kuvid.json');
  await expect(page.getByText('Saved as')).toHaveCount(0);
  await expect(dialog(page, 'Save game')).toBeVisible();
});

test('a bad file names its fault and leaves the game alone; a re-saved one loads', async ({ page }) => {
  await play(page);
  await pause(page);
  const early = await downloadRecording(page);
  await page.keyboard.press('KeyR');
  await started(page);
  await pause(page);
  const current = await downloadRecording(page);

  await page.keyboard.press('KeyL');
  await page.getByLabel('Save file').setInputFiles(asFile(JSON.stringify(early).slice(0, 200)));
  await expect(page.getByText('This save is cut short')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await downloadRecording(page)).toEqual(current);

  await page.keyboard.press('KeyL');
  await page
    .getByLabel('Save file')
    .setInputFiles(asFile(`\uFEFF${JSON.stringify(early, null, 4).replaceAll('\n', '\r\n')}`));
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await downloadRecording(page)).toEqual(early);
});

test('two tabs that save the same game keep both versions', async ({ page, context }) => {
  await play(page);
  await pause(page);
  await saveAs(page, 'Shared');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(dialog(other, 'Paused')).toBeVisible();
  await saveAs(other, 'Shared');
  await page.bringToFront();
  await saveAs(page, 'Shared');
  await expect(
    page.getByText('“Shared” was changed elsewhere, so both are kept. Saved as “Shared (2)”.'),
  ).toBeVisible();
  await page.keyboard.press('KeyL');
  await expect(button(page, /^Shared/)).toHaveCount(2);
});

test('a double click deletes nothing, and a deletion can be undone', async ({ page }) => {
  await play(page);
  await pause(page);
  await saveAs(page, 'Precious');
  await page.keyboard.press('KeyL');
  await button(page, 'Delete Precious').dblclick();
  await expect(button(page, 'Really delete Precious')).toBeVisible();
  await expect(button(page, /^Precious/)).toBeVisible();
  await button(page, 'Really delete Precious').dblclick();
  await expect(page.getByText('Deleted “Precious”.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(button(page, /^Precious/)).toBeVisible();
  await page.goto('/profile');
  await expect(button(page, /^Precious/)).toHaveCount(1);
});

test('a downloaded save is imported under its own name, and a guest is told how long saves last', async ({
  page,
  otherPage,
}) => {
  const name = 'Ada’s 100%: “win”/lose? 👩‍🔬';
  await play(page);
  await pause(page);
  await page.keyboard.press('KeyS');
  await expect(dialog(page, 'Save game')).toContainText('Safari may clear them after a week');
  await page.getByLabel('Name of the save').fill(name);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a file').click()]);

  await otherPage.goto('/build/kuvid');
  await button(otherPage, 'Saved games').click();
  await otherPage
    .getByLabel('Save file')
    .setInputFiles({ ...asFile(readFileSync(await file.path())), name: file.suggestedFilename() });
  await expect(button(otherPage, `Rename ${name}`)).toBeVisible();
});

test('an imported game that is over is not offered to continue', async ({ page }) => {
  await page.goto('/build/kuvid');
  await button(page, 'Saved games').click();
  await page.getByLabel('Save file').setInputFiles('tests/fixtures/recordings/kuvid-1-run.json');
  await expect(button(page, /^kuvid-1-run/)).toBeVisible();
  await page.reload();
  await button(page, 'Saved games').click();
  await expect(button(page, /^kuvid-1-run/)).toBeVisible();
  await expect(page.getByText(/^Continue/)).toHaveCount(0);
});
