// What goes wrong for players whose browser, device or habits are not the usual ones.
import { games } from '@/game/registry';
import {
  button,
  dialog,
  downloadRecording,
  expect,
  figure,
  importRun,
  importSave,
  named,
  pause,
  play,
  signIn,
  signUp,
  started,
  test,
  withoutWebGl,
} from './player';
import { translator } from './translator';
import { fixture } from '../server/fixture';

test.use({ hasWebGl: false });

test('under translation, a first game’s figures stay live and its hints change', async ({ page }) => {
  await page.addInitScript(translator);
  await play(page, 'seed=3');
  const hint = page.getByText(/^Your atom collects/).locator('xpath=ancestor-or-self::p');
  await expect(hint.locator('font').first()).toBeAttached();
  const elements = new Set();
  await expect
    .poll(async () => {
      await page.keyboard.press('KeyC');
      return elements.add(/collects (\w+)/.exec(await hint.textContent())[1]).size;
    })
    .toBeGreaterThan(2);
  const clock = page.locator('[aria-label^="Time left"]');
  const shown = await clock.textContent();
  await expect(clock).not.toHaveText(shown);
});

test.describe('with forced colours', () => {
  test.use({ forcedColors: 'active' });

  for (const { id, title } of Object.values(games))
    test(`${title}’s choices and meters show`, async ({ page }) => {
      await withoutWebGl(page);
      await page.goto(`/build/${id}`);
      await expect(named(page, 'link', 'Play')).toBeVisible();
      const marks = await page
        .locator('.option')
        .evaluateAll((options) =>
          options.map((each) => [
            each.matches(':has(:checked), [aria-pressed=true], [aria-checked=true], [aria-current=true]'),
            getComputedStyle(each).outlineStyle !== 'none',
          ]),
        );
      expect(marks.filter(([isChosen]) => isChosen)).not.toEqual([]);
      expect(marks.filter(([isChosen, isMarked]) => isChosen !== isMarked)).toEqual([]);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/forced ${id} build.png` });
      await named(page, 'link', 'Play').click();
      await expect(button(page, 'Pause')).toBeVisible();
      // A bar is whatever has its length set by hand.
      const dropped = await page
        .locator('main :is(span, div):is([style*="width:"], [style*="scale:"])')
        .evaluateAll((bars) =>
          bars
            .filter((bar) => getComputedStyle(bar).forcedColorAdjust !== 'none')
            .map((bar) => bar.outerHTML),
        );
      expect(dropped).toEqual([]);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/forced ${id} play.png` });
    });
});

test('an idle pad with no standard mapping does nothing, and the screen stays awake only in play', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => [{ index: 0, id: 'wheel', mapping: '', buttons: [], axes: [0, -1, -1] }];
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await play(page);
  await started(page);
  expect(await page.evaluate('locks')).toBe(1);
  await pause(page);
  expect(await page.evaluate('locks')).toBe(0);
  expect((await downloadRecording(page)).commands).toEqual([]);
});

test('leaving full screen pauses a game, and losing focus a tutorial', async ({ page }) => {
  await play(page);
  await pause(page);
  await button(page, 'Full screen').click();
  await page.waitForFunction(() => document.fullscreenElement);
  await button(page, 'Resume').click();
  await page.evaluate(() => document.exitFullscreen());
  await expect(dialog(page, 'Paused')).toBeVisible();

  await page.goto('/learn/banana');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('a key is heard as soon as the HUD is in the page', async ({ page }) => {
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-stage]')) return;
      watcher.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP', key: 'p', bubbles: true }));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await page.goto('/play/banana');
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('a link that ended a sentence opens, and a link to the front page with Classic’s settings opens those', async ({
  page,
}) => {
  await page.goto('/build/recoil.');
  await expect(named(page, 'heading', 'Recoil')).toBeVisible();
  await page.goto('/?difficulty=hard)');
  await expect(named(page, 'radio', /^Hard/)).toBeChecked();
  await named(page, 'link', 'KuVid, front page').click();
  await expect(named(page, 'link', /^With friends/)).toBeVisible();
  await page.goBack();
  await expect(named(page, 'radio', /^Hard/)).toBeChecked();
});

test('a replay is as long as its results say, and a race’s save says that it is one', async ({ page }) => {
  await importRun(page, { alphaMolecules: 1, betaMolecules: 1, gammaMolecules: 1, sigmaMolecules: 1 });
  await expect(dialog(page, 'Results')).toContainText('No molecules are left');
  await button(page, 'Details').click();
  const length = await page
    .locator('figure', { hasText: 'Score over time' })
    .locator('span')
    .last()
    .textContent();
  await named(page, 'link', 'Replay').click();
  await expect(page.getByLabel('Position')).toHaveAttribute('aria-valuetext', new RegExp(` of ${length}$`));

  await importSave(page, fixture('recordings/kuvid-1-race-save.json'));
  await button(page, 'Load').click();
  await expect(button(page, /KuVid race ·/).first()).toBeVisible();
});

test.describe(() => {
  test.use({ allowedFaults: /status of 403|ERR_FAILED/ });

  test('the profile says what is true while it syncs, and when something fails', async ({
    page,
    otherPage,
  }) => {
    const name = await signUp(page);
    await importRun(page, { seconds: 20 });
    await expect(named(page, 'link', /^You are number/)).toBeVisible();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await otherPage.route('**/api/runs?*', (route) => held.then(() => route.continue()));
    await signIn(otherPage, name);
    await otherPage.goto('/profile');
    await expect(otherPage.getByText('Fetching your games…')).toBeVisible();
    release();
    await expect.poll(() => figure(otherPage, 'Games finished')).toBe(1);

    await otherPage.route('**/api/account/export', (route) => route.abort());
    await button(otherPage, 'Download all my data').click();
    await expect(
      otherPage.getByText('Your data was not downloaded. The server cannot be reached.'),
    ).toBeVisible();
    await otherPage.unroute('**/api/account/export');
    const download = otherPage.waitForEvent('download');
    await button(otherPage, 'Download all my data').click();
    expect((await download).suggestedFilename()).toBe('kuvid-data.json');

    await button(otherPage, 'Change password').click();
    await otherPage.getByLabel('Current password').fill('not this one');
    await otherPage.getByLabel('New password').fill('a longer password');
    await otherPage.keyboard.press('Enter');
    await expect(otherPage.getByText('That is not your current password.')).toBeVisible();
  });
});
