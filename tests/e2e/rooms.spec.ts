import { games } from '@/game/registry';
import { Guest, makeRoom } from '../server/room-client';
import { testBehindNginx } from './hosts';
import { button, expect, figure, named, signUp, started, test, withoutWebGl } from './player';
import { accessFaults, layoutFaults } from './screens';

test.use({ viewport: { width: 800, height: 450 } });

const NO_BLOCKERS = 'alphaBlockers=0&betaBlockers=0&gammaBlockers=0&sigmaBlockers=0';
/** Every shot matches and no cure can be made, so whoever fires wins on score. */
const ALL_SIGMA = `cure=1&sigmaMolecules=1000&${['alpha', 'beta', 'gamma'].map((each) => `${each}Atoms=0&${each}Molecules=1`).join('&')}`;

const outcome = (page) => page.getByLabel('Outcome');
const namesIn = (page, list) => named(page, 'list', list).locator('bdi');

async function enter(page, address, nickname) {
  await withoutWebGl(page);
  await page.goto(address);
  await page.getByLabel('Nickname').fill(nickname);
  await page.keyboard.press('Enter');
  await expect(namesIn(page, 'Players').last()).toHaveText(nickname);
}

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

test(
  'three race with an attack while a fourth watches; the game changes, and points add up',
  { tag: '@alone' },
  async ({ page, newPage }) => {
    test.slow();
    await enter(
      page,
      `/play/kuvid?mode=online&unit=25&difficulty=hard&seconds=22&seed=8&${NO_BLOCKERS}&${ALL_SIGMA}`,
      'You',
    );
    await expect(page.getByText('seed 8')).toBeVisible();
    await expect(named(page, 'region', 'Invitation')).toContainText('--host 0.0.0.0');
    await expect(named(page, 'group', 'Controls')).not.toContainText(/Pause|Save/);
    const [bob, cy, fan] = [await newPage(), await newPage(), await newPage()];
    await enter(bob, page.url(), 'Bob');
    await enter(cy, page.url(), 'Cy');
    await withoutWebGl(fan);
    await fan.goto('/room');
    await fan
      .getByLabel('Its code')
      .fill((await page.getByLabel('Code', { exact: true }).textContent()).toLowerCase());
    await button(fan, 'Join').click();
    await button(fan, 'Just watch').click();
    await expect(namesIn(page, 'Spectators')).toHaveText(['Guest 4']);

    await button(page, 'Start').dblclick();
    await started(page);
    await started(cy);
    // Cy's browser does not see the round end.
    await button(cy, 'Menu').click();
    await button(cy, 'Give up and leave').click();
    await expect(cy).toHaveURL('/');
    await cy.goto('about:blank');
    await page.keyboard.down('ArrowUp');
    const attack = await catchAndSend(page);
    await expect(bob.locator('#announcer')).toHaveText(`${attack} incoming.`);
    await button(fan, /Bob/).click();
    await expect(fan.getByText('Watching Bob')).toBeVisible();
    await expect(named(bob, 'img', 'You’s field')).toBeVisible();
    await expect(namesIn(fan, 'Standings').first()).toHaveText('You');

    await expect(outcome(page)).toHaveText('You win', { timeout: 30_000 });
    await expect(outcome(bob)).toHaveText('You came 2nd');
    await expect(outcome(fan)).toHaveText('Winner: You');
    await fan.close();
    expect(await accessFaults(page)).toEqual([]);

    await button(page, 'Banana Forge').click();
    await expect(named(bob, 'heading', 'Banana Forge')).toBeVisible();
    await button(page, 'Next round').click();
    // The lobby has a Menu of its own.
    await started(bob);
    await button(bob, 'Menu').click();
    await button(bob, 'Good game').click();
    await expect(named(page, 'log', 'Reactions')).toHaveText('Bob Good game');
    await button(bob, 'Give up and watch').click();
    await expect(named(page, 'list', 'Podium').getByRole('listitem')).toHaveText(['You 5', 'Bob 2']);
    // A rival's leaving takes no one's results away.
    await button(bob, 'Leave').click();
    await expect(namesIn(page, 'Players')).toHaveText(['You']);
    await expect(outcome(page)).toHaveText('You win');
    await expect(named(page, 'list', 'Podium').getByRole('listitem')).toHaveText(['You 5', 'Bob 2']);
    await cy.goto('/profile');
    await cy.getByRole('listitem').filter({ hasText: 'KuVid · 3rd of 3' }).getByRole('link').click();
    await expect(namesIn(cy, 'Standings')).toHaveCount(3);
  },
);

test('one press makes a room; a replay leads back to it, and no round starts unseen meanwhile', async ({
  page,
  baseURL,
}) => {
  await withoutWebGl(page);
  await page.setViewportSize({ width: 390, height: 720 });
  // As on iOS, a wake lock needs a gesture.
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      if (!/pointerup|keydown/.test(window.event?.type))
        throw new DOMException('No gesture', 'NotAllowedError');
      return (window.lock = { release: () => delete window.lock });
    };
  });
  await page.goto('/');
  await named(page, 'link', /^With friends/).click();
  await expect(page.getByText(/^Short · about/)).toBeVisible();
  const address = page.url();
  await button(page, 'Add a bot').click();
  await button(page, 'Start').click();
  await expect(named(page, 'img', 'Bot’s field')).toBeVisible();
  expect(await page.evaluate('Boolean(window.lock)')).toBe(true);
  expect([...(await layoutFaults(page)), ...(await accessFaults(page))]).toEqual([]);
  await button(page, 'Menu').click();
  await button(page, 'End the round for everyone').click();
  await named(page, 'link', 'Replay').click();
  await expect(named(page, 'link', 'Close the replay')).toBeVisible();

  const friend = await Guest.enter({ url: baseURL }, address.split('/').at(-1));
  await expect.poll(() => friend.room.members[0].isHere).toBe(false);
  friend.close();
  await named(page, 'link', 'Close the replay').click();
  await expect(page).toHaveURL(address);
  await expect(named(page, 'region', 'Results')).toContainText('The host ended it early');

  const name = await signUp(page);
  await page.goto(address);
  await expect(namesIn(page, 'Players').first()).toHaveText(name);
  await page.goto('/profile');
  await expect(named(page, 'region', 'Runs')).toContainText(/(Lost to|Drew with) Bot Synced/);
});

testBehindNginx(
  'through nginx, two on different instances play at one table, and one reloads',
  async ({ page, otherPage }) => {
    await enter(page, '/room/new', 'Ann');
    await enter(otherPage, page.url(), 'Bob');
    await button(page, 'Box Battle').click();
    await expect(named(page, 'heading', 'Box Battle')).toBeVisible();
    await button(page, 'Rules').click();
    await named(page, 'radio', /^Standard/).check();
    await named(page, 'textbox', 'Kill limit').fill('12');
    await button(page, 'Use these rules').click();
    await expect(otherPage.getByText(/^Custom rules/)).toBeVisible();
    await button(page, 'Start').click();
    await expect(otherPage.getByText('You are Yellow')).toBeVisible();
    await expect.poll(() => figure(otherPage, 'Salary in')).toBeLessThan(3);

    const wallsOf = (each, seat) => each.locator(`[data-stage] use[href^="#boxes-wall-${seat}"]`);
    await otherPage.keyboard.press('KeyQ');
    await expect(wallsOf(page, 1)).toHaveCount(1);
    await otherPage.reload();
    await expect(wallsOf(otherPage, 1)).toHaveCount(1);
    for (const each of [page, otherPage]) await button(each, 'Statistics').click();
    const secondsLeft = async (each) => {
      const [minutes, seconds] = (await each.locator('dt:text-is("Time left") + dd').textContent()).split(
        ':',
      );
      return 60 * minutes + Number(seconds);
    };
    expect(Math.abs((await secondsLeft(page)) - (await secondsLeft(otherPage)))).toBeLessThanOrEqual(2);

    for (const each of [page, otherPage]) {
      const { x, y, width, height } = await each.locator('[data-stage]').boundingBox();
      await each.mouse.click(x + width * (each === page ? 0.45 : 0.55), y + height / 2);
      await each.keyboard.down('KeyZ');
    }
    await expect(named(page, 'list', 'Ranking')).toContainText(/1st \w+ +1\d kills/, { timeout: 40_000 });
    await expect(named(otherPage, 'list', 'Ranking')).toHaveText(
      await named(page, 'list', 'Ranking').textContent(),
    );
    await named(otherPage, 'link', 'Replay').click();
    await expect(namesIn(otherPage, 'Seats')).toHaveText(['Ann', 'Bob']);
  },
);

test('two finish Island Cards at one table, through a reload, and each sees only their own hand', async ({
  page,
  otherPage,
  baseURL,
}) => {
  const map = 'v1-isle-west.50.50.1_east.74.50.1-1.2-1_2';
  const code = await makeRoom(
    { url: baseURL },
    { game: 'island', seed: 3, config: { map, rivals: 1, drawWait: 30 } },
  );
  await enter(page, `/room/${code}`, 'Ann');
  await enter(otherPage, page.url(), 'Bob');
  await button(page, 'One table').click();
  await expect(otherPage.getByText(/^One field for up to 4/)).toBeVisible();
  await button(page, 'Start').click();
  await expect(otherPage.getByText('You are Crimson')).toBeVisible();

  const { players } = games.island.create(games.island.config.parse({ map, rivals: 1, people: 2 }), 3);
  const handOf = (each) =>
    named(each, 'region', 'Hand')
      .getByRole('button')
      .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
  await otherPage.reload();
  for (const [seat, each] of [page, otherPage].entries())
    await expect.poll(() => handOf(each)).toEqual(players[seat].hand.map(({ value }) => `Card ${value}`));
  await expect(otherPage.getByRole('status').filter({ hasText: /^\d|Catching up/ })).toHaveCount(0);
  for (const key of ['KeyA', 'Space']) await otherPage.keyboard.press(key);
  await expect(button(page, /^East: Crimson’s, \d/)).toBeVisible();
  await button(otherPage, /^East: yours, \d/).click();
  await button(otherPage, /^West/).click();
  await expect(outcome(otherPage)).toHaveText('You win');
  await expect(named(page, 'list', 'Ranking')).toContainText(/1st Bob +2 towns/);
});
