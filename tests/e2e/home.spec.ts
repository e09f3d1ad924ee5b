import { dailyTerms } from '@/lib/formats/daily';
import { games } from '@/game/registry';
import {
  button,
  dialog,
  expect,
  figure,
  importLateSave,
  importRun,
  named,
  pause,
  play,
  test,
} from './player';

test.use({ hasWebGl: false });

const controlsInView = (page) =>
  page
    .locator('a, button, input, select')
    .evaluateAll(
      (all) =>
        all.filter((each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight).length,
    );

test('the front page has one main button and few others, and shows every way in without scrolling', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.locator('.button-primary')).toHaveText(['Play']);
  for (const [width, height, most] of [
    [1440, 900, 18],
    [1280, 720, 18],
    [390, 664, 10],
    [390, 844, 10],
    [844, 390, 10],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ['Play', /^Daily #/, /^Build/, /^With friends/])
      await expect(named(page, 'link', name), `${name} at ${width}`).toBeInViewport({ ratio: 1 });
    expect(await controlsInView(page), `at ${width}`).toBeLessThanOrEqual(most);
  }
  await named(page, 'link', /^KuVid Classic/).click();
  await expect(named(page, 'heading', 'Build your game')).toBeVisible();
});

test('one press and one shot give a newcomer a big cut; the front page, the map and the daily then resume what was left', async ({
  page,
}) => {
  await page.goto('/');
  await named(page, 'link', 'Play').click();
  await expect(page.locator('[data-cue=fire] kbd')).toHaveText('Space');
  const hanging = await figure(page, 'Hanging');
  await page.keyboard.press('Space');
  await expect.poll(() => figure(page, 'Hanging')).toBeLessThan(hanging - 12);
  await expect(page.locator('[data-cue=aim-left]')).toBeVisible();
  const resumesFrom = async (path, name) => {
    await page.goto(path);
    await named(page, 'link', name).click();
    await expect(dialog(page, 'Paused')).toBeVisible();
    expect(await figure(page, 'Score')).toBeGreaterThan(0);
  };
  await pause(page);
  await expect(page).toHaveURL(/save=/);
  await resumesFrom('/', 'Continue Outbreak · Level 1');
  await resumesFrom('/campaign', 'Continue');

  await importLateSave(
    page,
    dailyTerms(games.outbreak).config,
    games.outbreak,
    dailyTerms(games.outbreak).seed,
  );
  await resumesFrom('/', /^Daily #\d+ Continue/);
});

test('on a shared link, its game is the main button and not Continue', async ({ page }) => {
  await play(page);
  await page.keyboard.press('Space');
  await page.waitForTimeout(200);
  await pause(page);
  await expect(page).toHaveURL(/save=/);
  await page.goto('/');
  await expect(page.locator('.button-primary')).toHaveText([/^Continue/]);
  await page.goto('/build/kuvid?difficulty=hard&seed=3');
  await expect(named(page, 'link', /^Continue/)).toBeVisible();
  await expect(page.locator('.button-primary')).toHaveText(['Play']);
});

test('a page left open past midnight UTC moves on to the new daily', async ({ page }) => {
  await page.clock.install({ time: Date.UTC(2026, 11, 26, 23, 58) });
  await page.goto('/');
  await expect(named(page, 'link', /^Daily #360 .*2 min left/)).toBeVisible();
  await page.goto('/build/kuvid');
  await button(page, /^Daily/).click();
  await page.clock.fastForward('03:00');
  await expect(button(page, /^Daily/)).toHaveAttribute('aria-pressed', 'true');
  await expect(named(page, 'link', 'Play')).toHaveAttribute(
    'href',
    `/play/kuvid?seed=${dailyTerms(games.kuvid, Date.UTC(2026, 11, 27)).seed}&rules=1`,
  );
});

test('the daily’s results share its number, twist, picture, score and link', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { config, seed } = dailyTerms(games.outbreak);
  await importLateSave(page, config, games.outbreak, seed);
  await button(page, 'Resume').click();
  await expect(dialog(page, 'Results')).toContainText('Streak: 1 day. The next is in');
  const score = await page.getByLabel('Final score').textContent();
  await button(page, 'Share').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines).toEqual([
    expect.stringMatching(/^Outbreak Daily #\d+: \w/),
    expect.stringMatching(new RegExp(`^[▁-█]{12} ${score}$`)),
    `${baseURL}/build/outbreak?twist=${config.twist}&acts=1&seed=${seed}&rules=2`,
  ]);
  await page.goto('/');
  await named(page, 'link', /^Daily #.*Streak: 1/).click();
  await expect(page).toHaveURL(new RegExp(`seed=${seed}`));
});

test('a guest is told where a run would stand, and races the next rival on its own seed', async ({
  page,
}) => {
  await importRun(page, { seconds: 60 }, games.banana);
  await expect(page.getByText(/^You would be \d+\w\w of \d+/)).toBeVisible();
  await button(page, /^Race the \w+ bot/).click();
  await expect(named(page, 'img', /A bot$/)).toBeVisible();
  await expect(page).toHaveURL(/seed=\d+.*ghost=/);
});
