import { button, dialog, expect, figure, named, test } from './player';
import { accessFaults, SCREENS } from './screens';

/** Two roads. The rival puts two low cards in its home, and sends none for 30 s. */
const SKIRMISH = new URLSearchParams({
  map: 'v1-isle-home.50.50.1_ford.76.50.1_fort.102.50.1-1.2_2.3-1_3',
  rivals: 1,
  startCards: 7,
  speed: 300,
  drawWait: 30,
  highChance: 100,
  combat: 'attrition',
  rivalPlaceWait: 1,
  rivalSendWait: 30,
  rivalGarrison: 2,
  rivalHighChance: 0,
  seed: 1,
});

const town = (page, name) => button(page, new RegExp(`^${name}`));
const cardsIn = (page, tray) => named(page, 'region', tray).getByRole('button');
const middleOf = (target) =>
  target.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));

async function drag(page, from, to, whileHeld = undefined) {
  const start = await middleOf(from);
  const end = await middleOf(to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await whileHeld?.();
  await page.mouse.up();
}

test('cards are dragged to a town, sent together, and win a fight for the last town', async ({ page }) => {
  await page.goto(`/play/island?${SKIRMISH}`);
  const hand = cardsIn(page, 'Hand');
  await drag(page, hand.first(), town(page, 'Ford'));
  await expect(page.getByText('Ford is not yours.')).toBeVisible();
  await drag(page, hand.first(), town(page, 'Home'));
  await expect(town(page, 'Home')).toHaveAccessibleName(/^Home: yours, \d+$/);
  await expect(hand).toHaveCount(6);

  for (const key of ['KeyA', 'Space']) await page.keyboard.press(key);
  await expect(hand).toHaveCount(0);
  await town(page, 'Home').click();
  const spare = cardsIn(page, 'Open town');
  for (const index of [4, 0, 1, 2]) await spare.nth(index).click();
  await expect(spare.and(page.locator('[aria-pressed=true]'))).toHaveCount(4);
  await drag(page, spare.first(), town(page, 'Fort'), async () => {
    await expect(page.locator('[data-held]')).toHaveCount(4);
    await expect(page.locator('[data-path]')).toHaveAttribute('data-path', '0,1,2');
  });
  await expect(town(page, 'Ford')).toHaveAccessibleName(/^Ford: yours,( \d+){4}$/);

  await expect(town(page, 'Fort')).toHaveAccessibleName(/^Fort: Crimson’s, \d \d$/);
  await drag(page, town(page, 'Ford'), town(page, 'Fort'));
  await page.locator('.island-fight').waitFor();
  await expect(dialog(page, 'Results')).toContainText('The island is yours');
  expect(await figure(page, 'Score')).toBeGreaterThan(3 * 10 + 100);
});

test.describe(() => {
  test('a map that is being edited outlives a reload, a new map, Reset settings and its own deletion', async ({
    page,
  }) => {
    await page.goto('/build/island');
    await button(page, 'Edit map').click();
    const name = page.getByLabel('Town name');
    await name.fill('José');
    await name.press('Home');
    await name.pressSequentially('São ');
    await page.getByLabel('Garrison').fill('9, 4');
    await button(page, 'Rivals').click();
    await page.getByLabel('Plays').selectOption('Hard');
    await expect(page.getByLabel('Fills a town to').last()).toHaveValue('8');
    await expect(page).toHaveURL(/rivals=3/);
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await page.reload();
    await expect(button(page, 'Your Gull Isle')).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByText('This map has its own settings for Crimson.')).toBeVisible();
    await button(page, 'New map').click();
    await button(page, 'Done').click();

    await page.goto('/build/banana');
    await button(page, 'Settings').click();
    await button(page, 'Reset settings').click();
    await page.goto('/build/island');
    await button(page, 'Your maps').click();
    for (const name of ['Duplicate Your Gull Isle', 'Rename Your Gull Isle (2)'])
      await button(page, name).click();
    await page.getByLabel('Name of the draft').fill('Copy');
    await page.keyboard.press('Enter');
    for (const name of [
      'Delete Your Gull Isle',
      'Really delete Your Gull Isle',
      'Undo deleting Your Gull Isle',
    ])
      await button(page, name).press('Enter');
    await expect(named(page, 'list', 'Drafts').getByRole('listitem')).toHaveText([
      /^Copy/,
      /^New map/,
      /^Your Gull Isle/,
    ]);
    await button(dialog(page, 'Your maps'), /^Your Gull Isle/).click();
    await named(page, 'link', 'Play').click();
    await expect(town(page, 'São José')).toHaveAccessibleName('São José: yours, 9 4');
  });

  test('a map gets a name; looking at one changes no setting; a preset suits it; a damaged one is not opened', async ({
    page,
  }) => {
    await page.goto('/build/island?map=siege&rivals=1');
    for (const name of ['Edit map', 'Done']) await button(page, name).click();
    await expect(page.getByRole('radio', { name: 'One' })).toBeChecked();

    await button(page, 'New map').click();
    await named(page, 'textbox', 'Name').fill('Twin Rocks');
    await button(page, 'Done').click();
    await expect(button(page, 'Twin Rocks')).toHaveAttribute('aria-pressed', 'true');
    await button(page, /^Classic/).click();
    await expect(page.getByText('Before you play')).toBeHidden();

    await page.goto('/build/island?map=v1-isle-home.50');
    await button(page, 'Edit your map').click();
    await expect(page.getByText(/^This map is cut short/).last()).toBeVisible();
    await expect(dialog(page, 'Map editor')).toBeHidden();
  });

  test('a map is edited, and its link plays in another browser', async ({ page, context, otherPage }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('/build/island');
    await button(page, 'Edit map').click();
    const editor = dialog(page, 'Map editor');
    await button(page, 'Add town').click();
    await page.getByLabel('Town name').fill('Newport');
    await page.getByLabel('Home of').selectOption('You');
    await drag(page, town(editor, 'Newport'), town(editor, 'Crag'));
    await expect(editor.getByRole('status')).toHaveText('Newport is too close to Crag.');
    for (const name of ['Undo', 'Road to…', 'Elder', 'Done']) await button(editor, name).click();
    await button(page, 'Copy link').click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/_19\.12-19_7_4_10-0$/);
    expect(link.length).toBeLessThan(2000);

    await otherPage.goto(link);
    await named(otherPage, 'link', 'Play').click();
    await drag(otherPage, cardsIn(otherPage, 'Hand').first(), town(otherPage, 'Newport'));
    await expect(town(otherPage, 'Newport')).toHaveAccessibleName(/^Newport: yours, \d+$/);
  });
});

test.describe(() => {
  test.use(SCREENS['upright phone']);

  test('taps place cards, and a finger drags them to another town', async ({ page, context }) => {
    await page.goto(`/play/island?${SKIRMISH}`);
    for (const index of [0, 1, 2]) await cardsIn(page, 'Hand').nth(index).tap();
    expect(await accessFaults(page)).toEqual([]);
    await town(page, 'Home').tap();
    await expect(cardsIn(page, 'Hand')).toHaveCount(4);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await middleOf(town(page, 'Home')));
    await touch('touchMove', await middleOf(town(page, 'Ford')));
    await touch('touchEnd');
    await expect(town(page, 'Ford')).toHaveAccessibleName(/^Ford: yours, \d+ \d+$/);
  });
});
