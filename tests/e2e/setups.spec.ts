import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { dailyTerms } from '@/lib/formats/daily';
import { finished } from '../server/shared-site';
import { Visitor } from '../server/visitor';
import {
  button,
  dialog,
  downloadRecording,
  expect,
  named,
  pause,
  play,
  saveAs,
  signUp,
  started,
  test,
} from './player';

test.use({ hasWebGl: false });

const { kuvid } = games;

test('a daily stays a daily through Quit, Continue and Restart', async ({ page }) => {
  await page.goto('/build/kuvid');
  await button(page, /^Daily/).click();
  await named(page, 'link', 'Play').click();
  await started(page);
  await page.keyboard.press('Space');
  await pause(page);
  await named(page, 'link', 'Quit').click();
  await page.goto('/build/kuvid');
  await named(page, 'link', /^Continue Daily/).click();
  await button(page, 'Restart').click();
  await started(page);
  await pause(page);
  expect((await downloadRecording(page)).seed).toBe(dailyTerms(kuvid).seed);
});

test('a daily that is finished from a save has the daily’s name and rank', async ({ page, baseURL }) => {
  const { config, seed } = dailyTerms(kuvid);
  const idleUntil = (ticks) => {
    const played = startPlaythrough(kuvid, config, seed);
    while (!isOver(played) && played.ticks < ticks) advance(played, []);
    return played;
  };
  // Ahead on the Classic board, and not on the daily one.
  await (
    await new Visitor({ url: baseURL }).signUp()
  ).send('POST', '/api/runs', { recording: finished(1, { seconds: 600 }) });
  await signUp(page);
  await page.goto('/build/kuvid');
  const buffer = Buffer.from(JSON.stringify(toRecording(idleUntil(idleUntil(Infinity).ticks - 30))));
  await button(page, 'Saved games').click();
  await page
    .getByLabel('Save file')
    .setInputFiles({ name: 'late.json', mimeType: 'application/json', buffer });
  await button(page, /^late/).click();
  await button(page, 'Resume').click();
  await expect(dialog(page, 'Results')).toContainText(/Daily #\d+/);
  await expect(named(page, 'link', 'You are number 1 on the daily leaderboard')).toBeVisible();
  await button(page, 'Details').click();
  await named(page, 'link', 'Replay').click();
  await expect(page.getByText(/^Daily · /)).toBeVisible();
  await page.goto('/profile');
  await expect(named(page, 'region', 'Runs')).toContainText(/KuVid · Daily #\d+/);
});

test('after Load, Restart keeps a seed that was chosen', async ({ page }) => {
  await play(page, 'seed=41');
  await pause(page);
  await saveAs(page, 'Seeded');
  await play(page);
  await pause(page);
  await page.keyboard.press('KeyL');
  await button(page, /^Seeded/).click();
  await button(page, 'Restart').click();
  await started(page);
  await pause(page);
  expect((await downloadRecording(page)).seed).toBe(41);
});

test('the tutorial leads on to the game of a friend’s link', async ({ page }) => {
  await page.goto('/build/kuvid?pace=200&seed=3');
  await named(page, 'link', /^New here/).click();
  await named(page, 'link', 'Skip').click();
  await expect(page).toHaveURL(/\/play\/kuvid\?pace=200&seed=3/);
});
