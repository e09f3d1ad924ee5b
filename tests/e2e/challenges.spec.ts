import { games } from '@/game/registry';
import { kuvid } from '../server/command';
import {
  button,
  dialog,
  downloadRecording,
  expect,
  importRun,
  importSave,
  lateSave,
  named,
  pause,
  signUp,
  test,
} from './player';
import { accessFaults } from './screens';
import { slowForArcade } from './tags';

test.use({ hasWebGl: false });

const SHORT = {
  kuvid: { seconds: 20 },
  outbreak: { level: 3 },
  recoil: { seconds: 20 },
  boxes: { killLimit: 10 },
  island: { map: 'horseshoe', rivals: 1, seconds: 120 },
  banana: { seconds: 20 },
};
const SEED = 11;

/** Finishes an imported game, makes a link to it as a guest, and gives that. */
async function finishAndSend(page, save, opener, name) {
  await importSave(page, save);
  await button(page, 'Resume').click();
  await button(page, 'Details').click();
  await button(page, opener).click();
  await page.getByLabel('Nickname').fill(name);
  await page.keyboard.press('Enter');
  return named(page, 'textbox', 'Link').inputValue();
}

for (const game of Object.values(games)) {
  test(
    `in ${game.title} a guest makes a challenge, a second browser beats it, and the first sees the reply`,
    slowForArcade(game),
    async ({ page, otherPage }) => {
      // Box Battle's clock waits for the battle to be started.
      const doNothing = ({ running }) => (running === false ? [{ type: 'run', running: true }] : []);
      const idle = lateSave({ ...game, createBot: () => doNothing }, SHORT[game.id], SEED);
      const link = await finishAndSend(page, idle, 'Challenge a friend', 'Ann');

      await otherPage.goto(`${link}.`);
      await expect(named(otherPage, 'heading', /^Ann ?Guest scored/)).toBeVisible();
      await named(otherPage, 'link', 'Beat it').click();
      await expect(named(otherPage, 'img', /(Level with|ahead of|behind) Ann/)).toBeVisible();
      await otherPage.keyboard.press('Escape');
      const { ghost } = await downloadRecording(otherPage);
      // The bot stands in for the friend, up to the last half second.
      await finishAndSend(
        otherPage,
        { ...lateSave(game, SHORT[game.id], SEED), ghost },
        'Send it back',
        'Bob',
      );
      await expect(otherPage.locator('[aria-label="Head to head"]')).toHaveText(/^You win by/);
      await expect(otherPage.locator('[data-rival]')).toHaveCount(1);

      await page.goto('/profile');
      await named(page, 'link', /1 new reply$/).click();
      await expect(named(page, 'list', 'Standings').locator('bdi')).toHaveText(['Bob', 'Ann']);
      if (game === games.kuvid) expect(await accessFaults(page)).toEqual([]);
      await named(page, 'link', 'Profile').click();
      await expect(named(page, 'link', /1 reply$/)).toBeVisible();
    },
  );
}

test('a name on a challenge can be reported, once however often the button is pressed', async ({
  page,
  otherPage,
}) => {
  const name = `Rude ${Date.now()}`;
  await otherPage.goto(
    await finishAndSend(page, lateSave(games.kuvid, SHORT.kuvid, SEED), 'Challenge a friend', name),
  );
  await button(otherPage, 'Report a name').click();
  await named(otherPage, 'combobox', 'Name').selectOption(name);
  await button(otherPage, 'Send the report').dblclick();
  await expect(otherPage.getByText('This site’s host will see your report').first()).toBeVisible();
  const { KUVID_DATA_DIR } = test.info().config.metadata;
  expect(await kuvid({ KUVID_DATA_DIR }, 'reports')).toMatch(new RegExp(`^1 .* ${name}$`, 'm'));
});

test('with no network a challenge says so; the run is shared later from its replay, at a moment', async ({
  page,
  context,
  otherPage,
}) => {
  await importRun(page, { seconds: 20 });
  await button(page, 'Challenge a friend').click();
  await page.getByLabel('Nickname').fill('Ann');
  await context.setOffline(true);
  await page.keyboard.press('Enter');
  await expect(page.getByText('There is no network. The run is kept')).toBeVisible();
  await context.setOffline(false);

  await page.goto('/profile');
  await named(page, 'link', 'Replay').click();
  await button(page, 'Pause').click();
  await page.getByLabel('Position').fill('18');
  await button(page, 'Share').click();
  await page.getByLabel('Nickname').fill('Ann');
  await button(page, 'Make the link').dblclick();
  await otherPage.goto(await named(page, 'textbox', 'Link').inputValue());
  expect(Number(await otherPage.getByLabel('Position').inputValue())).toBeGreaterThanOrEqual(18);
  await expect(otherPage.getByRole('status').filter({ hasText: 'Time is up' })).toBeVisible();
  await expect(otherPage.locator('[data-moment]').first()).toBeVisible();
});

test('a replay that is taken over starts paused, as practice, and is never uploaded', async ({ page }) => {
  await signUp(page);
  const uploads = [];
  page.on('request', (request) => request.method() === 'POST' && uploads.push(request.url()));
  await page.goto('/replay/solution-kuvid-sprint-gold');
  await button(page, 'Pause').click();
  await page.getByLabel('Position').fill('117');
  await named(page, 'link', 'Take over').click();
  await expect(dialog(page, 'Paused')).toContainText('This is practice');
  await page.reload();
  await expect(dialog(page, 'Paused')).toContainText('This is practice');
  expect(await downloadRecording(page)).toMatchObject({ ticks: 117 * 60, isPractice: true });
  await button(page, 'Resume').click();
  await expect(dialog(page, 'Results')).toContainText('Practice is not ranked');
  await named(page, 'link', 'Change game').click();
  await named(page, 'link', /^Profile/).click();
  await expect(named(page, 'img', 'Games finished: 0')).toBeVisible();
  expect(uploads.filter((url) => url.includes('/api/runs'))).toEqual([]);
});

test('a seed that is played again offers your best as a ghost, which can be hidden and outlives a reload', async ({
  page,
}) => {
  await importSave(page, lateSave(games.kuvid, SHORT.kuvid, SEED));
  await button(page, 'Resume').click();
  await expect(page).toHaveURL(/run=/);
  await page.goto(`/play/kuvid?seconds=20&seed=${SEED}`);
  await button(page, 'Race it').click();
  const inset = page.locator('[aria-label$="behind Your ghost"]');
  await expect(inset).toBeVisible();
  await pause(page);
  await expect(page).toHaveURL(/save=/);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(inset).toBeVisible();
  await pause(page);
  await button(page, 'Hide the ghost').click();
  await expect(inset).toHaveCount(0);
  await page.goto('/replay/solution-kuvid-sprint-gold');
  await named(page, 'link', 'Beat it').click();
  await expect(named(page, 'img', /(Level with|behind) A bot/)).toBeVisible();
});

test('over the results, a nickname takes the game’s own keys, Escape closes its dialog, and its maker can remove the link', async ({
  page,
}) => {
  await importRun(page, { seconds: 20 });
  await button(page, 'Challenge a friend').click();
  await page.getByLabel('Nickname').pressSequentially('ada 1');
  await expect(page.getByLabel('Nickname')).toHaveValue('ada 1');
  await page.keyboard.press('Enter');
  const link = await named(page, 'textbox', 'Link').inputValue();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Results');
  await page.goto('/profile');
  for (const name of [/^Remove the challenge/, 'Remove it']) await button(page, name).click();
  await expect(page.getByText('Their replies show here')).toBeVisible();
  await page.goto(link);
  await expect(named(page, 'heading', 'No such challenge')).toBeVisible();
});

test('where guests may not share a run, they are told so before any form', async ({ page }) => {
  await page.route('**/api/challenges', (route) =>
    route.fulfill({ json: { challenges: [], isClosed: true } }),
  );
  await importRun(page, { seconds: 20 });
  await button(page, 'Challenge a friend').click();
  await expect(dialog(page, 'Challenge a friend')).toContainText('only players who are signed in');
  await expect(page.getByLabel('Nickname')).toHaveCount(0);
});
