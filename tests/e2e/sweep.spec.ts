// Every page, dialog and game, at every size, while the browser translates it.
import { readdirSync } from 'node:fs';
import { games } from '@/game/registry';
import { button, dialog, expect, importRun, named, saveAs, signUp, test, withoutWebGl } from './player';
import { screenFaults } from './screen-faults';
import { accessFaults } from './screens';
import { translator } from './translator';

const ALL_SIZES = [
  { width: 320, height: 568, isPhone: true },
  { width: 375, height: 553, isPhone: true },
  { width: 802, height: 293, isPhone: true },
  { width: 1366, height: 650, font: 24 },
  { width: 2560, height: 1080 },
  { width: 1024, height: 768 },
];

/** `npm run test:slow` tries them all. */
const SIZES = process.env.ALL_SIZES ? ALL_SIZES : [ALL_SIZES[0], ALL_SIZES[2], ALL_SIZES[5]];

/** Each route, and the test that sweeps it. A new route fails the first test until it is listed. */
const ROUTES = {
  pages: ['', 'arcade', 'campaign', 'gallery', 'offline', 'sign-in'],
  account: ['profile', 'leaderboard/[id]', 'challenge/[code]'],
  building: ['level/[code]'],
  rooms: ['room', 'room/new', 'room/[code]'],
  games: ['build/[id]', 'help/[id]', 'learn/[id]', 'play/[id]', 'replay/[run]'],
};

const SHORT = { outbreak: { level: 3 }, boxes: { mode: 'standard', killLimit: 20 } };

test.use({ viewport: SIZES.at(-1), frameRate: 8 });
test.describe.configure({ timeout: 240_000 });

/** Gives a way to check the page once something is on it. Set SHOTS to a folder for a picture of each screen. */
async function sweeper(page) {
  await page.addInitScript(translator);
  await withoutWebGl(page);
  const device = await page.context().newCDPSession(page);
  await device.send('Page.enable');
  return async (name, sign) => {
    await expect(sign).toBeVisible();
    await expect(page.locator('font').first()).toBeAttached();
    for (const [index, { width, height, isPhone = false, font = 16 }] of SIZES.entries()) {
      await device.send('Page.setFontSizes', { fontSizes: { standard: font } });
      await page.setViewportSize({ width, height });
      await page.evaluate(async (isOn) => {
        document.documentElement.toggleAttribute('data-touch', isOn);
        document.documentElement.dataset.device = isOn ? 'touch' : 'keys';
        await new Promise(requestAnimationFrame);
      }, isPhone);
      const where = `${name} at ${width} × ${height}`;
      // A field may still be fitting itself to the window.
      let faults = await page.evaluate(screenFaults);
      if (faults.length > 0) faults = await page.waitForTimeout(400).then(() => page.evaluate(screenFaults));
      expect.soft(faults, where).toEqual([]);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${width}.png` });
      // What axe sees differs only between the compact and the roomy layout.
      if (index === 0 || index === SIZES.length - 1) expect.soft(await accessFaults(page), where).toEqual([]);
    }
  };
}

async function checkDialog(page, check, name) {
  await button(page, name).click();
  await check(name, page.getByRole('dialog'));
  await page.keyboard.press('Escape');
}

test('every route is swept', () => {
  const pages = readdirSync('app', { recursive: true }).filter((path) => path.endsWith('page.tsx'));
  expect(pages.map((path) => path.replace(/\/?page\.tsx/, '')).sort()).toEqual(
    Object.values(ROUTES).flat().sort(),
  );
});

test.describe(() => {
  test.use({ allowedFaults: /status of 404/ });

  test('pages', async ({ page }) => {
    const check = await sweeper(page);
    for (const route of [...ROUTES.pages, 'nowhere']) {
      await page.goto(`/${route}`);
      await check(route || 'home', page.getByRole('heading', { level: 1 }));
    }
    await page.goto('/build/island?map=siege');
    for (const name of ['Settings', 'Saved games', 'Edit map']) await checkDialog(page, check, name);
  });
});

test('building', async ({ page }) => {
  const check = await sweeper(page);
  await page.goto('/gallery?q=butterfly');
  await named(page, 'link', /^Butterfly/).click();
  await check('level', named(page, 'link', 'Remix'));
  await named(page, 'link', 'Remix').click();
  await check('editor', page.getByRole('application'));
  await checkDialog(page, check, 'Open');
});

test('account', async ({ page }) => {
  const check = await sweeper(page);
  await page.goto('/sign-in');
  await button(page, 'Forgot password').click();
  await check('recovery', page.getByLabel('Recovery code'));
  await signUp(page, undefined, (sign) => check('code', sign));
  await importRun(page, { seconds: 20 });
  await button(page, 'Challenge a friend').click();
  await button(page, 'Make the link').click();
  await check('link', named(page, 'textbox', 'Link'));
  await page.goto(await named(page, 'textbox', 'Link').inputValue());
  await check('challenge', page.getByRole('heading', { level: 1 }));
  await checkDialog(page, check, 'Report a name');
  await page.goto('/leaderboard/kuvid?seconds=20');
  await check('leaderboard', page.getByRole('table'));
  await page.goto('/profile');
  await check('profile', button(page, /^late/));
  for (const name of ['Rename late', 'Change name', 'Change password', 'Delete account']) {
    await checkDialog(page, check, name);
    await expect(button(page, name)).toBeFocused();
  }
});

test('rooms and races', async ({ page }) => {
  const check = await sweeper(page);
  await page.goto('/room');
  await check('join', page.getByLabel('Its code'));
  await page.goto('/room/new');
  await button(page, 'Add a bot').click();
  await check('lobby', button(page, 'Start'));
  await button(page, 'Start').click();
  await check('round', named(page, 'list', 'Standings'));
  await button(page, 'Menu').click();
  await check('round menu', page.getByRole('dialog'));
  await button(page, 'Give up and watch').click();
  await check('podium', named(page, 'list', 'Podium'));
  await page.goto('/play/kuvid?mode=computer');
  await check('race', button(page, 'Pause'));
});

for (const game of Object.values(games)) {
  const { id, title } = game;
  test(title, async ({ page }) => {
    const check = await sweeper(page);
    await page.goto(`/build/${id}`);
    await check(`${id} build`, named(page, 'link', 'Play'));
    await page.goto(`/help/${id}`);
    await check(`${id} help`, named(page, 'heading', `How to play ${title}`));
    for (const path of ['learn', 'play']) {
      await page.goto(`/${path}/${id}${id === 'recoil' ? '?health=10' : ''}`);
      await check(`${id} ${path}`, button(page, 'Pause'));
    }
    await button(page, 'Pause').click();
    await check(`${id} paused`, dialog(page, 'Paused'));
    if (id === 'kuvid') {
      await saveAs(page, 'Mine');
      for (const name of ['Save', 'Load']) await checkDialog(page, check, name);
    }
    await importRun(page, SHORT[id] ?? { seconds: 20 }, game);
    await check(`${id} results`, button(page, 'Details'));
    await button(page, 'Details').click();
    await check(`${id} details`, named(page, 'link', 'Replay'));
    await named(page, 'link', 'Replay').click();
    await button(page, 'Pause').click();
    await check(`${id} replay`, button(page, 'Play'));
  });
}
