import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { botPlay } from '../game/bot-play';
import { PASSWORD, Visitor } from '../server/visitor';
import {
  button,
  dialog,
  downloadRecording,
  expect,
  figure,
  importRun,
  named,
  pause,
  play,
  saveAs,
  signIn,
  signUp,
  started,
  test,
} from './player';

test.use({ hasWebGl: false });

test('a game saved on one browser goes on in another, and a stale one overwrites nothing', async ({
  page,
  otherPage,
}) => {
  const name = await signUp(page);
  await play(page);
  for (const key of ['Digit1', 'ArrowUp', 'KeyD', 'ArrowUp']) await page.keyboard.press(key);
  await started(page);
  await pause(page);
  await saveAs(page, 'On the train');
  const saved = await downloadRecording(page);
  await page.keyboard.press('KeyL');
  await expect(button(page, /^On the train Synced/)).toBeVisible();
  await page.keyboard.press('Escape');

  await signIn(otherPage, name);
  await named(otherPage, 'link', /^Continue .* On the train/).click();
  await expect(dialog(otherPage, 'Paused')).toBeVisible();
  expect(await downloadRecording(otherPage)).toEqual(saved);

  await page.context().setOffline(true);
  await otherPage.keyboard.press('KeyR');
  await started(otherPage);
  await pause(otherPage);
  await saveAs(otherPage, 'On the train');
  await otherPage.keyboard.press('KeyL');
  await expect(button(otherPage, /^On the train Synced/)).toBeVisible();

  await page.keyboard.press('KeyR');
  await started(page);
  await page.keyboard.press('Digit2');
  // Until the key has been played, this game could be the very same as the other browser's, which is no conflict.
  await started(page);
  await pause(page);
  await saveAs(page, 'On the train');
  await page.keyboard.press('KeyL');
  await expect(button(page, /^On the train Pending/)).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('was changed on another device too. Both are kept')).toBeVisible();
  await expect(button(page, /^On the train \(conflict\) Conflict/)).toContainText(
    /Another device changed.*Rename this one/,
  );
  await expect(button(page, /^On the train Synced/)).toBeVisible();
});

test('a guest’s save and run join their account, and the next person sees neither', async ({
  page,
  otherPage,
}) => {
  await importRun(page, { seconds: 30 });
  await expect(named(page, 'link', 'Sign in to join the leaderboard')).toBeVisible();
  const score = await page.getByLabel('Final score').textContent();
  await page.goto('/profile');
  await expect(button(page, /^late On this device/)).toBeVisible();

  const name = await signUp(page, '<b>Bold</b> & "co"');
  await page.goto('/profile');
  await expect(named(page, 'region', 'Runs').getByRole('listitem')).toHaveText([/Synced/]);
  await button(page, 'Rename late').click();
  await page.getByLabel('Name of the save').fill('<i>Mine</i>');
  await button(page, 'Rename').click();
  await expect(button(page, /^<i>Mine<\/i> Synced/)).toBeVisible();
  await button(page, 'Sign out').click();
  await expect(page.getByText('No saved games yet')).toBeVisible();
  await signUp(page);
  await page.goto('/profile');
  await expect(page.getByText('No saved games yet')).toBeVisible();
  expect(await figure(page, 'Games finished')).toBe(0);

  // Anyone can watch it from the leaderboard: twice, sought and sped up, to the same ending.
  await otherPage.goto('/leaderboard/kuvid?seconds=30');
  await expect(otherPage.getByRole('rowheader')).toHaveText([name]);
  await named(otherPage, 'link', /^Replay of/).click();
  for (const speed of [1, 2, 4]) await button(otherPage, `Speed: ${speed}×`).click();
  await expect(button(otherPage, 'Watch again')).toBeVisible();
  expect(await figure(otherPage, 'Score')).toBe(Number(score));
  await otherPage.getByLabel('Position').fill('12');
  await expect.poll(() => figure(otherPage, 'Time left')).toBe(18);
  await button(otherPage, 'Play').click();
  await expect(button(otherPage, 'Watch again')).toBeVisible();
  expect(await figure(otherPage, 'Score')).toBe(Number(score));

  await signIn(otherPage, name);
  await otherPage.goto('/profile');
  await expect.poll(() => figure(otherPage, 'Games finished')).toBe(1);
  await button(otherPage, 'Delete account').click();
  await otherPage.getByLabel('Password').fill(PASSWORD);
  await button(otherPage, 'Delete for good').click();
  await expect(named(otherPage, 'heading', 'Guest')).toBeVisible();
});

test('the second player with the very same run keeps it, and is told why it is on no board', async ({
  page,
  baseURL,
}) => {
  const idle = { ...toRecording(botPlay(games.kuvid, { seconds: 10 }, 7013)), commands: [], score: 0 };
  await (await new Visitor({ url: baseURL }).signUp()).send('POST', '/api/runs', { recording: idle });
  await signUp(page);
  await play(page, 'seconds=10&seed=7013');
  await expect(dialog(page, 'Results')).toContainText('Another player made exactly the same moves first', {
    timeout: 30_000,
  });
  await page.goto('/profile');
  await expect(named(page, 'region', 'Runs').getByRole('listitem')).toHaveText([/Synced.*on no leaderboard/]);
});
