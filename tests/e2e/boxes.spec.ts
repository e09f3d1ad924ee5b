import { games } from '@/game/registry';
import { plugIn } from './gamepad';
import { button, dialog, expect, importRun, named, test } from './player';
import { fingers, SCREENS } from './screens';

// Software WebGL is slow to fill a larger window.
test.use({ viewport: { width: 800, height: 450 } });

const COLUMNS = ['T0', 'T1', 'T2', 'Po', 'Ki', 'KV', 'KD', 'KV2', 'money'];

/** A player's line of the statistics panel. */
async function figuresOf(page, name) {
  const cells = await named(page, 'row', new RegExp(`^${name}`))
    .getByRole('cell')
    .allTextContents();
  return Object.fromEntries(cells.map((text, at) => [COLUMNS[at], text]));
}
const expectFigures = (page, name, figures) =>
  expect.poll(() => figuresOf(page, name), { intervals: [50] }).toMatchObject(figures);
const expectBattle = (page, phase) => expect(page.locator('dt:text-is("Battle") + dd')).toHaveText(phase);

async function ready(page) {
  const toggle = button(page, 'Statistics');
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
  await expectBattle(page, 'Stopped');
}
const field = (page) => page.locator('[data-action="point"]');
const obstacles = (page) =>
  page.locator('[data-obstacle]').evaluateAll((all) => all.map((each) => each.dataset.obstacle));

test('four players buy at once, draw and delete, stop, start, reset, and play to a winner', async ({
  page,
}) => {
  const { keyboard, mouse } = page;
  const hold = async (keys, until) => {
    for (const key of keys) await keyboard.down(key);
    await until();
    for (const key of keys) await keyboard.up(key);
  };
  await page.goto('/build/boxes');
  await button(page, /^Party/).click();
  await named(page, 'radio', /^Standard/).check();
  await named(page, 'textbox', 'Kill limit').fill('2');
  await expect(named(page, 'switch', /^Death limit/)).toContainText('Off');
  await named(page, 'link', 'Play').click();
  await ready(page);

  await hold(['KeyZ', 'KeyN', 'KeyV', 'Semicolon'], async () => {
    await expectFigures(page, 'Red', { T0: '10', Po: '10', money: '$0' });
    await expectFigures(page, 'Yellow', { T1: '5', Po: '10', money: '$0' });
    await expectFigures(page, 'Purple', { T2: '10', Po: '10', money: '$0' });
    await expectFigures(page, 'Blue', { Po: '0', money: '$0' });
  });

  const { x, y, width, height } = await field(page).boundingBox();
  const at = (across, down) => [x + across * width, y + down * height];
  const drag = async (across, down, button) => {
    await mouse.move(...at(across, down));
    await mouse.down({ button });
    await mouse.move(...at(across + 0.1, down + 0.2));
    await mouse.up({ button });
  };
  await drag(0.35, 0.2, 'left');
  await drag(0.35, 0.6, 'right');
  await keyboard.press('KeyP');
  await expectBattle(page, 'Running');
  await drag(0.55, 0.2, 'left');
  await drag(0.55, 0.6, 'right');
  await keyboard.press('KeyP');
  await expectBattle(page, 'Stopped');
  expect(await obstacles(page)).toEqual([
    'lasting slow',
    'destructible slow',
    'lasting block',
    'destructible block',
  ]);
  await mouse.click(...at(0.4, 0.3));
  await mouse.click(...at(0.6, 0.7));
  await expect.poll(() => obstacles(page)).toEqual(['lasting slow', 'destructible block']);

  await hold(['Space'], () => expectFigures(page, 'Red', { T0: '0', money: '$100' }));
  expect(await obstacles(page)).toEqual([]);
  await ready(page);

  // Red's cursor runs down into Purple's corner, and Purple's into the same one.
  await hold(['KeyS', 'KeyA', 'KeyG', 'KeyF'], () => page.waitForTimeout(4000));
  for (const key of ['KeyV', 'KeyV']) await keyboard.press(key);
  await hold(['KeyZ'], () => expectFigures(page, 'Red', { T0: '10' }));
  await keyboard.press('KeyP');
  await expect(dialog(page, 'Results')).toContainText('Red wins on kills');
  await button(page, 'Details').click();
  await expect(named(dialog(page, 'Results'), 'heading', 'Red')).toBeVisible();
  // The highest kill value is 2, and each kill of the winner's lead of 2 adds 5.
  await expect(page.getByLabel('Final score')).toHaveText('12');
});

test('a battle against computers starts by itself; a click that slips draws nothing, and a drag says what it costs', async ({
  page,
}) => {
  await page.goto('/play/boxes');
  await expect(page.getByText('Battle in')).toBeVisible();
  await expect(button(page, 'Stop the battle')).toBeVisible();
  for (const [slip, drawn] of [
    [20, []],
    [90, ['destructible block']],
  ]) {
    await page.mouse.move(350, 230);
    await page.mouse.down();
    await page.mouse.move(350 + slip, 240);
    await expect(page.getByText(/this match is not ranked/)).toHaveCount(drawn.length);
    await page.mouse.up();
    await expect.poll(() => obstacles(page)).toEqual(drawn);
  }
  await expect(page.getByText('Not ranked', { exact: true })).toBeVisible();
});

test('a match of four computers is no one’s personal best', async ({ page }) => {
  await importRun(page, { red: 'computer', mode: 'standard', killLimit: 20 }, games.boxes);
  await button(page, 'Details').click();
  await expect(named(page, 'link', 'Replay')).toBeVisible();
  await expect(dialog(page, 'Results')).not.toContainText(/best/i);
});

test('the first gamepad goes to the first human, whatever their seat', async ({ page }) => {
  const [first, second] = await plugIn(page, 2, '/play/boxes?red=computer&yellow=human&blue=human');
  await ready(page);
  await first.press('B');
  await second.press('X');
  await expectFigures(page, 'Yellow', { T1: '1', money: '$80' });
  await expectFigures(page, 'Blue', { T2: '1', money: '$90' });
  await second.press('RB');
  await expectBattle(page, 'Running');
});

test.describe('on an upright phone', () => {
  test.use(SCREENS['upright phone']);

  test('one finger leads the cursor to a base while another buys', async ({ page }) => {
    await page.goto('/play/boxes?mode=standard&bases=5');
    await button(page, 'Stop the battle').tap();
    await ready(page);
    const { down, up } = await fingers(page);
    const buy = button(page, /^Buy Armored/);
    await down(field(page));
    await down(buy);
    await expect(page.getByText('Red captures', { exact: true })).toBeVisible();
    await expectFigures(page, 'Red', { T1: '5', money: '$0' });
    await up(buy);
    await up(field(page));
    await button(page, 'Start the battle').tap();
    await expectBattle(page, 'Running');
  });
});
