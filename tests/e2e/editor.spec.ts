import { button, dialog, expect, named, signUp, test } from './player';
import { accessFaults } from './screens';

test.use({ hasWebGl: false });

const field = (page) => page.getByRole('application');
const piecesIn = (page) => field(page).locator(':scope > g[opacity] > g');
const keys = async (page, ...all) => {
  for (const key of all) await page.keyboard.press(key);
};

/** Presses Tab until the focus is on something. */
async function tabTo(target) {
  await target.waitFor();
  for (let left = 80; left > 0 && !(await target.evaluate((each) => each === document.activeElement)); left--)
    await target.page().keyboard.press('Tab');
  await expect(target).toBeFocused();
}
const pressByKeys = (target) => tabTo(target).then(() => target.page().keyboard.press('Enter'));

/** An anchor, and two Alphas below it. */
async function drawByKeys(page) {
  await tabTo(field(page));
  await keys(page, 'Space', 'Shift+ArrowDown', 'Shift+ArrowDown');
  await expect(piecesIn(page)).toHaveCount(3);
}

async function fireUntilResults(page, fire) {
  await page.locator('[data-stage] use[href^="#outbreak-sight"]').waitFor();
  await page.waitForTimeout(1000);
  await fire();
  await expect(dialog(page, 'Results')).toBeVisible();
}

test('by touch alone a level goes from an empty field to the gallery, and by keys alone another finds, beats and remixes it', async ({
  newPage,
  otherPage,
}) => {
  test.slow();
  const phone = await newPage({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  const author = await signUp(phone);
  const title = `Twig ${author.slice(-8)}`;
  await phone.goto('/gallery');
  await named(phone, 'link', 'Build a level').tap();
  const { x, y, width } = await field(phone).boundingBox();
  const screen = await phone.context().newCDPSession(phone);
  const stroke = async (...points) => {
    for (const [index, [across, down]] of points.entries()) {
      const touchPoints = [{ x: x + (across * width) / 750, y: y + (down * width) / 750 }];
      await screen.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await stroke([375, 130]);
  await expect(button(phone, 'Alpha')).toHaveAttribute('aria-pressed', 'true');
  await stroke([380, 173], [380, 303]);
  await stroke([100, 600]);
  await expect(phone.locator('[data-warning=falls]')).toHaveCount(1);
  expect(await accessFaults(phone)).toEqual([]);
  await button(phone, 'Undo').tap();
  await named(phone, 'link', /^Try it/).tap();
  await fireUntilResults(phone, () => phone.touchscreen.tap(195, 300));
  await phone.waitForTimeout(1000);
  await button(phone, 'Publish').tap();
  await phone.getByLabel('Title').fill(title);
  await button(phone, 'Publish it').tap();
  await expect(named(phone, 'heading', title)).toBeVisible();

  const page = otherPage;
  await signUp(page);
  await page.goto('/gallery');
  await tabTo(page.getByRole('searchbox'));
  await page.keyboard.type(title);
  await expect(named(page, 'list', 'Levels').getByRole('listitem')).toHaveCount(1);
  await pressByKeys(named(page, 'link', new RegExp(`^${title}`)));
  await expect(named(page, 'heading', title)).toBeVisible();
  expect(await accessFaults(page)).toEqual([]);
  await pressByKeys(named(page, 'link', 'Play'));
  await fireUntilResults(page, () => keys(page, 'Space'));
  await expect(page.getByText(/^You are number/)).toBeVisible();
  await pressByKeys(button(page, 'Like'));
  await expect(button(page, 'Like')).toHaveAttribute('aria-pressed', 'true');
  await pressByKeys(named(page, 'link', 'Level page'));
  await expect(page.getByText('1 like 2 of 2 beat it')).toBeVisible();

  await pressByKeys(named(page, 'link', 'Remix'));
  await tabTo(field(page));
  await keys(page, 'Digit3', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'Space');
  await expect(piecesIn(page)).toHaveCount(6);
  await keys(page, 'KeyT');
  await page.waitForURL(/play/);
  while (!(await dialog(page, 'Results').isVisible())) await page.keyboard.press('Space', { delay: 700 });
  await pressByKeys(button(page, 'Publish'));
  await expect(page.getByRole('checkbox', { name: /^A remix of Twig/ })).toBeChecked();
  await page.getByLabel('Title').press('Enter');
  await expect(named(page, 'link', `${title} by ${author}`)).toBeVisible();
});

test('by keys alone a level goes from an empty field to the gallery, and T leads to a try and back', async ({
  page,
}) => {
  await signUp(page);
  await page.goto('/build/outbreak?edit');
  await drawByKeys(page);
  await keys(page, 'KeyE', 'KeyT');
  await expect(named(page, 'link', /^Edit/)).toBeVisible();
  await keys(page, 'KeyT');
  await expect(button(page, 'Erase')).toHaveAttribute('aria-pressed', 'true');
  await keys(page, 'Control+z');
  await expect(piecesIn(page)).toHaveCount(2);
  await keys(page, 'Control+Shift+z');
  await expect(piecesIn(page)).toHaveCount(3);

  await keys(page, 'KeyT');
  await fireUntilResults(page, () => keys(page, 'Space'));
  await pressByKeys(button(page, 'Publish'));
  await expect(page.getByLabel('Title')).toBeFocused();
  await keys(page, 'Enter');
  await expect(named(page, 'heading', 'My level')).toBeVisible();
});

test('no way out of the editor loses work', async ({ page, context }) => {
  await page.goto('/build/outbreak?edit');
  await drawByKeys(page);
  const isKept = (count, tab = page) => expect(piecesIn(tab)).toHaveCount(count);
  const addOne = async (tab, ...way) => (await field(tab).focus(), keys(tab, 'Digit3', ...way, 'Space'));
  await page.waitForTimeout(400);
  await page.reload();
  await isKept(3);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await named(page, 'link', 'Gallery').click();
  await page.waitForURL('/gallery');
  await page.goBack();
  await isKept(3);

  const second = await context.newPage();
  await second.goto(page.url());
  await addOne(second, 'ArrowLeft');
  await isKept(4, second);
  await addOne(page, 'ArrowRight');
  await expect(page.getByText('so this version is kept as “My level (2)”')).toBeVisible();
  await second.close();

  for (const name of ['Open', 'A Puzzle']) await button(page, name).click();
  await isKept(13);
  await button(page, 'Undo').click();
  await isKept(4);

  await page.waitForTimeout(400);
  const address = page.url();
  await signUp(page);
  await page.goto(address);
  for (const name of ['Open', 'Your drafts']) await button(page, name).click();
  await expect(named(page, 'list', 'Drafts').getByRole('listitem')).toHaveCount(2);
  await page.keyboard.press('Escape');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await addOne(page, 'ArrowLeft');
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await page.waitForTimeout(400);
  await page.reload();
  await isKept(5);

  await page.goto(address.replace('/build/', '/play/').slice(0, -9));
  await expect(page.getByText('This level’s link is cut short')).toBeVisible();
});
