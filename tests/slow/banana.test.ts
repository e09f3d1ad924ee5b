import { expect, test } from 'vitest';
import { openPaths } from '@/game/banana/board';
import { bestSwap, worthOf } from '@/game/banana/bot';
import { banana } from '@/game/banana/definition';
import { nextForSpecial } from '@/game/banana/hunting';
import { paceOf, ratingOf } from '@/game/banana/rating';
import { appraise, totalOf } from '@/game/banana/scoring';
import { swapped } from '@/game/banana/swapping';
import { RULES } from '@/game/banana/versions';
import { createRandom, nextBetween, nextFloat, pick } from '@/game/engine/random';
import { botPlay, median } from '../game/bot-play';

const anySwap = (state, random) => pick(random, openPaths(state.gaps));
const anyLine = (state, random) =>
  pick(
    random,
    openPaths(state.gaps).filter((path) => worthOf(state, path) > 0),
  );

/** Sets up a line if that makes more than two turns of the best in sight. */
function plan(state) {
  const worthOfBest = (position) => {
    const path = bestSwap(position);
    return path ? worthOf(position, path) : 0;
  };
  let best = bestSwap(state);
  let most = 2 * worthOfBest(state);
  for (const path of openPaths(state.gaps).filter((each) => worthOf(state, each) === 0)) {
    const worth = worthOfBest({ ...state, board: swapped(state.board, path) });
    if (worth > most) [best, most] = [path, worth];
  }
  return best;
}

/** Any of the swaps that `measure` puts first. */
const bestBy = (measure) => (state, random) => {
  const rated = openPaths(state.gaps).map((path) => ({ path, worth: measure(state, path) }));
  const most = Math.max(...rated.map(({ worth }) => worth));
  return pick(
    random,
    rated.filter(({ worth }) => worth === most),
  ).path;
};
const pointsOf = (state, path) =>
  totalOf(appraise({ ...state, board: swapped(state.board, path) })?.points ?? {});

const planAll = (state) => nextForSpecial(state) ?? plan(state);

const STYLES = {
  random: anySwap,
  'a line on 60 % of turns': (state, random) => nextFloat(random) < 0.6 && anyLine(state, random),
  'any line': anyLine,
  'the best line': bestBy(pointsOf),
  'also hunts specials': bestBy(worthOf),
  'also sets them up': (state, random) => nextForSpecial(state) ?? bestBy(worthOf)(state, random),
  'also plans two swaps': planAll,
};

function medianOf(style, [least, most]) {
  const createBot = (seed) => {
    const random = createRandom(seed, 'style');
    let swapAt = 60 * nextBetween(random, least, most);
    return (state) => {
      if (state.tick < swapAt || state.phase !== 'rest') return [];
      swapAt = state.tick + 60 * nextBetween(random, least, most);
      const [from, to] = style(state, random) || anySwap(state, random);
      return [{ type: 'swap', from, to }];
    };
  };
  const scores = Array.from({ length: style === planAll ? 21 : 101 }, (_, seed) =>
    banana.score(botPlay({ ...banana, createBot }, {}, seed + 1).state),
  );
  return { total: median(scores), rating: ratingOf(paceOf(median(scores), 180, RULES)) };
}

test('at a swap every 2–4 s, better bots earn better ratings, from Booched to Incredible', () => {
  const figures = Object.entries(STYLES).map(([name, style]) => ({ name, ...medianOf(style, [2, 4]) }));
  console.table(figures);
  const totals = figures.map(({ total }) => total);
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  expect([figures[0].rating, figures.at(-1).rating]).toEqual(['Booched', 'Incredible']);
  expect(new Set(figures.map(({ rating }) => rating)).size).toBeGreaterThanOrEqual(5);
  // No band is wider than 75 points of pace, which is 563 of the total.
  expect(figures[5].total - figures[3].total).toBeGreaterThan(563);
});

test('at a swap every 1–2 s, Incredible still takes a line on nearly every turn', () => {
  const figures = Object.entries(STYLES)
    .slice(0, 3)
    .map(([name, style]) => ({ name, ...medianOf(style, [1, 2]) }));
  console.table(figures);
  expect(figures[0].rating).toBe('Booched');
  expect(figures[1].rating).not.toBe('Incredible');
});

test('in Forging, one who goes for tools scores 1.5 times one who takes the first line', () => {
  const firstLine = (state) => openPaths(state.gaps).find((path) => worthOf(state, path) > 0);
  const [first, any, planner] = [firstLine, anyLine, bestSwap].map((choose) => {
    const createBot = (seed) => {
      const random = createRandom(seed, 'bot');
      return (state) => {
        if (state.tick % 120 !== 0 || state.phase !== 'rest') return [];
        const [from, to] = choose(state, random) ?? anySwap(state, random);
        return [{ type: 'swap', from, to }];
      };
    };
    const scores = Array.from({ length: 41 }, (_, seed) =>
      botPlay({ ...banana, createBot }, { forging: true }, seed),
    );
    return median(scores.map(({ state }) => banana.score(state)));
  });
  console.log({ first, any, planner });
  expect(planner).toBeGreaterThan(1.5 * Math.max(first, any));
});
