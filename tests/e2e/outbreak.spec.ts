import { UPGRADES } from '@/game/outbreak/upgrades';
import { plugIn } from './gamepad';
import { degreesTo, look, oneThumb, playWave } from './outbreak-player';
import { dialog, downloadRecording, expect, figure, named, pause, test, withoutWebGl } from './player';
import { layoutFaults } from './screens';

test.use({ reducedMotion: 'no-preference' });

/** Two elements make for large groups, and so for a short wave. */
const GAME = '/play/outbreak?twist=pure&pace=50&seed=2&rules=2';
/** A wave has 25 molecules or more, and each scores at least 10. */
const A_WAVE = 250;

test.beforeEach(({ page }) => withoutWebGl(page));

async function start(page) {
  if (!page.url().includes('outbreak')) await page.goto(GAME);
  await page.locator('[data-stage] use[href^="#outbreak-aura"]').first().waitFor();
}

/** Picks the card at `index` by way of `pick`, and sees the second wave begin with its upgrade. */
async function pickUpgrade(page, index, pick) {
  expect(await figure(page, 'Score')).toBeGreaterThan(A_WAVE);
  const card = page.locator(`[data-action=pick-${index}]`);
  const [name] = (await card.textContent()).split('.');
  expect(Object.values(UPGRADES).map((each) => each.name)).toContain(name);
  await expect(page.getByText('The first is taken')).toBeHidden();
  // A press in the first half second is taken to be meant for the wave.
  await page.waitForTimeout(700);
  await pick(card);
  await expect(named(page, 'img', 'Wave: 2')).toBeVisible();
  await expect(page.locator('[aria-label=Upgrades]')).toHaveText(name);
}

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test('one thumb plays a wave and picks an upgrade, on a field that has 65 % of the screen', async ({
    page,
  }) => {
    await start(page);
    const { field } = await look(page);
    expect((field.width * field.height) / (390 * 720)).toBeGreaterThanOrEqual(0.65);
    await playWave(page, await oneThumb(page));
    await pickUpgrade(page, 1, (card) => card.tap());
    await page.touchscreen.tap(300, field.bottom + 22);
    await expect.poll(async () => Math.abs((await look(page)).gun.x - 300)).toBeLessThan(6);
    expect(await layoutFaults(page)).toEqual([]);
  });
});

test('a mouse plays a wave and picks an upgrade, with A and D to move', async ({ page }) => {
  await start(page);
  await playWave(page, async ({ matches: [target] }) => {
    if (target) await page.mouse.click(target.x, target.y);
    await page.waitForTimeout(700);
  });
  await pickUpgrade(page, 2, (card) => card.dblclick());
  const { gun, field } = await look(page);
  await page.keyboard.press('KeyA', { delay: 300 });
  expect((await look(page)).gun.x).toBeLessThan(gun.x - 20);
  await page.mouse.click(field.x + 50, field.y + 200, { button: 'right' });
  await look(page);
  await pause(page);
  const types = (await downloadRecording(page)).commands.map(([, { type }]) => type);
  expect(types.slice(types.indexOf('pick')).filter((type) => type !== 'aim')).toEqual([
    'pick',
    'move',
    'move',
    'switch',
  ]);
});

test(
  'keys alone play a wave and pick an upgrade, which a reload keeps',
  { tag: '@slow' },
  async ({ page }) => {
    // The gun is turned by a press for each degree.
    test.slow();
    const { keyboard } = page;
    await start(page);
    await playWave(page, async (seen) => {
      if (seen.isOnTarget) return keyboard.press('ArrowUp').then(() => page.waitForTimeout(600));
      const turn = seen.matches[0] ? Math.round(degreesTo(seen, seen.matches[0]) - seen.gun.degrees) : 0;
      for (let degree = 0; degree < Math.abs(turn); degree++)
        await keyboard.press(turn < 0 ? 'KeyA' : 'KeyD');
      if (turn === 0) await keyboard.press('KeyS');
    });
    await pickUpgrade(page, 1, async () => {
      // Fire picks nothing until a card has been reached.
      for (const key of ['Space', 'ArrowLeft', 'ArrowRight', 'Space']) await keyboard.press(key);
    });
    await pause(page);
    const score = await figure(page, 'Score');
    await expect(page).toHaveURL(/save=/);
    await page.reload();
    await expect(dialog(page, 'Paused')).toBeVisible();
    expect([await figure(page, 'Wave'), await figure(page, 'Score')]).toEqual([2, score]);
  },
);

test('a gamepad plays a wave and picks an upgrade', { tag: '@slow' }, async ({ page }) => {
  const [pad] = await plugIn(page, 1, GAME);
  await start(page);
  await playWave(page, async (seen) => {
    if (!seen.matches[0]) return;
    const radians = (degreesTo(seen, seen.matches[0]) * Math.PI) / 180;
    await pad.set({ axes: [0, 0, Math.sin(radians), -Math.cos(radians)] });
    if (!(await look(page)).isOnTarget) return;
    await pad.press('RT');
    await page.waitForTimeout(600);
  });
  await pickUpgrade(page, 2, async () => {
    await pad.set({ axes: [1, 0, 0, 0] });
    await pad.press('A');
  });
});
