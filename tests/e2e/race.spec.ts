import { freshStorage, startSite } from '../server/site';
import { launchOptions } from './chromium';
import {
  button,
  dialog,
  downloadRecording,
  expect,
  figure,
  named,
  pause,
  play,
  started,
  test,
} from './player';
import { accessFaults, layoutFaults } from './screens';

// In SVG a test can see where things fall, and two browsers fit on a small machine.
test.use({ launchOptions: launchOptions('--disable-3d-apis'), viewport: { width: 800, height: 450 } });

const NO_BLOCKERS = 'alphaBlockers=0&betaBlockers=0&gammaBlockers=0&sigmaBlockers=0';
/** Every shot matches and no cure can be made, so whoever fires wins on score. */
const ALL_SIGMA = `cure=1&sigmaMolecules=1000&${['alpha', 'beta', 'gamma'].map((each) => `${each}Atoms=0&${each}Molecules=1`).join('&')}`;
const outcome = (page) => page.getByLabel('Outcome');

/** Drives under the first rival powerup, and sends it. */
async function catchAndSend(page) {
  const gap = () =>
    page.evaluate(() => {
      const field = document.querySelector('[data-stage]');
      const middleOf = (id) => {
        const box = field.querySelector(`use[href^="#kuvid-${id}"]`)?.getBoundingClientRect();
        return box?.width ? box.x + box.width / 2 : NaN;
      };
      return ((middleOf('crate') - middleOf('hull')) / field.clientWidth) * 1200;
    });
  await expect.poll(gap, { intervals: [30] }).not.toBeNaN();
  const held = button(page, /^(Jam|Drag|Meteor): 1/);
  for (let away; Math.abs((away = await gap())) >= 0 && !(await held.count());) {
    // The shooter covers 200 a second.
    if (Math.abs(away) > 40)
      await page.keyboard.press(away < 0 ? 'ArrowLeft' : 'ArrowRight', { delay: 4 * Math.abs(away) });
  }
  const attack = (await held.textContent()).split(':')[0];
  await held.click();
  return attack;
}

/** Sweeps the sky, which soon scores. */
async function spray(page) {
  await expect(page.locator('[data-stage]').first()).toBeVisible();
  await page.keyboard.up('ArrowUp');
  await page.keyboard.down('ArrowUp');
  for (const key of ['KeyD', 'KeyA', 'KeyA', 'KeyD', 'KeyD', 'KeyA'])
    await page.keyboard.press(key, { delay: 400 });
}

async function seatBoth(host, guest, hostSite, guestSite, seconds) {
  await host.goto(
    `${hostSite}/build/kuvid?mode=online&unit=25&difficulty=hard&seconds=${seconds}&${NO_BLOCKERS}&${ALL_SIGMA}`,
  );
  await named(host, 'link', 'Make a room').click();
  await button(host, 'I am ready').click();
  await guest.goto(host.url().replace(hostSite, guestSite));
  await expect(named(guest, 'list', 'Players')).toContainText('Guest 1 Ready');
}

async function expectHostWins(host, guest) {
  await expect(outcome(host)).toHaveText('You win', { timeout: 40_000 });
  await expect(outcome(guest)).toHaveText('Guest 1 wins');
  const scores = (page) =>
    dialog(page, 'Results')
      .textContent()
      .then((text) => text.match(/(?<=Score)[\d.]+\.\d\d/g));
  expect(await scores(guest)).toEqual((await scores(host)).reverse());
  await expect(dialog(host, 'Results')).toContainText('the score decides');
}

async function raceWithAttack(host, guest) {
  await button(guest, 'I am ready').click();
  await spray(host);
  const attack = await catchAndSend(host);
  await expect(guest.locator('#announcer')).toHaveText(`${attack} incoming.`);
  await spray(host);
}

test('two browsers race to the end with an attack, see one winner, and start a rematch', async ({
  page,
  otherPage,
  baseURL,
}) => {
  await seatBoth(page, otherPage, baseURL, baseURL, 17);
  expect(await accessFaults(otherPage)).toEqual([]);
  await raceWithAttack(page, otherPage);
  await expectHostWins(page, otherPage);
  expect(await accessFaults(page)).toEqual([]);

  await button(page, 'Rematch').click();
  await button(otherPage, 'Accept the rematch').click();
  await button(otherPage, 'Menu').click();
  await button(otherPage, 'Give up and leave').click();
  await expect(dialog(page, 'Results')).toContainText('Guest 2 left the race.');
  await otherPage.goto('/profile');
  await otherPage
    .getByRole('listitem')
    .filter({ hasText: 'Lost to Guest 1' })
    .last()
    .getByRole('link')
    .click();
  await expect(otherPage.locator('[data-stage]')).toHaveCount(2);
});

test.describe('on a bad network', () => {
  test.use({ allowedFaults: /^request to http:\/\/127\.0\.0\.1|net::ERR_/ });

  /** Adds 300 ms, and in turn loses a batch, loses an answer, repeats a batch, and sends an old one late. */
  async function spoil(page) {
    let count = 0;
    let old = undefined;
    await page.route('**/batches?*', async (route) => {
      const fault = ++count % 9;
      await new Promise((resolve) => setTimeout(resolve, 300));
      const resend = (request) => page.request.fetch(request).catch(() => {});
      if (fault === 1) old = route.request();
      if (fault === 4 || fault === 6) await resend(route.request());
      if (fault === 8) await resend(old);
      await (fault === 2 || fault === 4 ? route.abort() : route.continue()).catch(() => {});
    });
  }

  test('players on two instances agree, through lag, lost batches, reloads and a restart', async ({
    page,
    otherPage,
  }) => {
    test.skip(!process.env.TEST_DATABASE_URL, 'Needs PostgreSQL: run it through scripts/with-postgres.sh.');
    const storage = await freshStorage();
    let sites = await Promise.all([startSite(storage.env), startSite(storage.env)]);
    try {
      await seatBoth(page, otherPage, sites[0].url, sites[1].url, 26);
      for (const each of [page, otherPage]) await spoil(each);
      await button(otherPage, 'I am ready').click();
      await expect(button(otherPage, 'Menu')).toBeVisible();
      await otherPage.reload();
      await spray(page);
      const attack = await catchAndSend(page);
      await expect(otherPage.locator('#announcer')).toHaveText(`${attack} incoming.`);

      await page.reload();
      await started(page);
      expect(await Promise.all(sites.map((site, index) => site.stop(index ? 'SIGKILL' : 'SIGTERM')))).toEqual(
        [0, null],
      );
      await spray(page);
      sites = await Promise.all(sites.map(({ port }) => startSite(storage.env, { port })));
      await expect.poll(() => figure(otherPage, 'Time left'), { intervals: [50] }).toBeLessThanOrEqual(1);
      await otherPage.reload();
      await expectHostWins(page, otherPage);
      await page.reload();
      await expectHostWins(page, otherPage);
    } finally {
      await Promise.all([page.close(), otherPage.close()]);
      await Promise.all(sites.map((site) => site.stop()));
      await storage.remove();
    }
  });
});

test('two at one keyboard each have their own keys, and a saved race goes on to a winner', async ({
  page,
}) => {
  await play(page, `mode=keyboard&unit=25&difficulty=hard&seconds=10&seed=1&${NO_BLOCKERS}`);
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.down(key);
  for (const key of ['KeyE', 'Comma', 'Digit1', 'Digit8', 'KeyS', 'ArrowDown', 'KeyW', 'ArrowUp'])
    await page.keyboard.press(key);
  await started(page);
  await pause(page);
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.up(key);
  const saved = await downloadRecording(page);
  const [first, second] = [saved, saved.rival].map(({ commands }) =>
    commands.map(([, command]) => Object.values(command).join(' ')).sort(),
  );
  expect(first).toEqual(['fire', 'move -1', 'shield eta', 'switch', 'turn 1']);
  expect(second).toEqual(['fire', 'move 1', 'shield lota', 'switch', 'turn -1']);

  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await downloadRecording(page)).toEqual(saved);
  await button(page, 'Resume').click();
  expect(await layoutFaults(page)).toEqual([]);
  await spray(page);
  await expect(outcome(page)).toHaveText('Player 2 wins');
});

test('the computer races on a field of its own', async ({ page }) => {
  await play(page, `mode=computer&rival=hard&cure=1&difficulty=hard&pace=200&seed=2&${NO_BLOCKERS}`);
  expect([...(await layoutFaults(page)), ...(await accessFaults(page))]).toEqual([]);
  await expect(dialog(page, 'Results')).toContainText('Computer completed the cure first');
});
