import { neighbourToward, placeOf } from '@/components/games/banana/scene/places';
import { bestSwap } from '@/game/banana/bot';
import { banana } from '@/game/banana/definition';
import { paceOf, ratingOf } from '@/game/banana/rating';
import { RULES } from '@/game/banana/versions';
import { button, expect, named, started, test } from './player';

const WAYS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const movesFrom = (cell) =>
  Object.entries(WAYS).map(([key, [x, y]]) => ({ key, to: neighbourToward(cell, { x, y }) }));

function keysBetween(from, to) {
  const routes = new Map([[from, []]]);
  for (const [cell, keys] of routes)
    for (const move of movesFrom(cell))
      if (move.to !== undefined && !routes.has(move.to)) routes.set(move.to, [...keys, move.key]);
  return routes.get(to);
}

async function pointOf(page, cell) {
  const { x, y, width } = await page.locator('[data-board]').boundingBox();
  const place = placeOf(cell);
  return [x + (width * (52 + place.x)) / 104, y + (width * (52 + place.y)) / 104];
}

async function drag(page, [from, to]) {
  await page.mouse.move(...(await pointOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

test.use({ hasTouch: true });

test.use({ reducedMotion: 'no-preference' });

test('lines are made by drag, keys and two taps, and the rating proposes a standing', async ({ page }) => {
  // The same game beside the browser's. With no bonus paths, the time of a swap does not matter.
  const state = banana.create(banana.config.parse({ standing: 6, bonusPaths: false }), 3);
  const settled = page.locator('[data-phase="rest"]');
  const next = async (swap) => {
    const [from, to] = bestSwap(state);
    await swap([from, to]);
    banana.step(state, [{ type: 'swap', from, to }], () => {});
    while (state.phase !== 'rest') banana.step(state, [], () => {});
    await expect(settled).toHaveAttribute('data-swaps', String(state.swaps));
    return to;
  };
  await page.goto('/play/banana?standing=6&bonusPaths=false&seconds=15&seed=3&rules=2');
  await started(page);
  const cursor = await next((path) => drag(page, path));
  await next(async ([from, to]) => {
    for (const key of [...keysBetween(cursor, from), 'Space', ...keysBetween(from, to)])
      await page.keyboard.press(key);
  });
  await next(async (path) => {
    for (const cell of path) await page.touchscreen.tap(...(await pointOf(page, cell)));
  });

  const score = banana.score(state);
  expect(score).toBeGreaterThanOrEqual(30);
  await expect(page.getByLabel('Final score')).toHaveText(String(score), { timeout: 30_000 });
  await button(page, 'Details').click();
  await expect(page.getByLabel('Rating')).toHaveText(ratingOf(paceOf(score, 15, RULES)));
  await named(page, 'link', 'Change game').click();
  await page.getByLabel('Standing', { exact: true }).fill('1');
  await button(page, /^You have earned/).click();
  await expect(named(page, 'link', 'Play')).toHaveAttribute('href', /standing=[5-8]/);
});
