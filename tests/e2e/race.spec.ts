import { button, dialog, downloadRecording, expect, named, pause, play, started, test } from './player';
import { accessFaults, layoutFaults, SCREENS } from './screens';

test.use({ viewport: { width: 800, height: 450 } });

const NO_BLOCKERS = 'alphaBlockers=0&betaBlockers=0&gammaBlockers=0&sigmaBlockers=0';
const outcome = (page) => page.getByLabel('Outcome');

/** Sweeps the sky, which soon scores. */
async function spray(page) {
  await expect(page.locator('[data-stage]').first()).toBeVisible();
  await page.keyboard.up('ArrowUp');
  await page.keyboard.down('ArrowUp');
  for (const key of ['KeyD', 'KeyA', 'KeyA', 'KeyD', 'KeyD', 'KeyA'])
    await page.keyboard.press(key, { delay: 400 });
}

test('two at one keyboard each have their own keys, and a saved race goes on to a winner', async ({
  page,
}) => {
  await page.goto(`/play/kuvid?mode=keyboard&unit=25&difficulty=hard&seconds=10&seed=1&${NO_BLOCKERS}`);
  await expect(dialog(page, 'Find your keys')).toContainText('P2 Fire');
  await button(page, 'Start').click();
  await started(page);
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.down(key);
  for (const key of ['KeyE', 'Comma', 'Digit1', 'Digit8', 'KeyS', 'ArrowDown', 'KeyW', 'ArrowUp'])
    await page.keyboard.press(key);
  await started(page);
  await pause(page);
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.up(key);
  const saved = await downloadRecording(page);
  const [first, second] = [saved, ...saved.rivals].map(({ commands }) =>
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

test.describe('on a phone', () => {
  test.use(SCREENS['upright phone']);

  test('a race at one keyboard is not offered, and its link says what it needs', async ({ page }) => {
    await page.goto('/build/kuvid');
    await expect(named(page, 'radiogroup', 'Mode').getByRole('radio')).toHaveCount(3);
    await page.goto('/play/kuvid?mode=keyboard');
    await expect(page.getByText('This race needs a keyboard')).toBeVisible();
  });
});
