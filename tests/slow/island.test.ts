import { expect, test } from 'vitest';
import { SHIPPED } from '@/game/island/map/shipped';
import { match } from '../game/island/match';

const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const EVEN = SHIPPED.filter(({ text }) => text.startsWith('v1'));
const tables = EVEN.flatMap(({ id }) =>
  [1, 2, 3].flatMap((rivals) => ['classic', 'attrition'].map((combat) => ({ map: id, rivals, combat }))),
);

test.each(tables)('computers conquer $map in 3 to 8 minutes: $rivals rivals, $combat', (changes) => {
  // A match that ends on time counts as endless.
  const times = seeds(31)
    .map((seed) => match(changes, seed))
    .map(({ ending, tick }) => (ending.by === 'conquest' ? tick / 60 : Infinity))
    .sort((a, b) => a - b);
  console.log(
    Object.values(changes).join(' '),
    `median ${Math.round(times[15])} s, ${times.filter(Number.isFinite).length} of 31 by conquest`,
  );
  expect(times[15]).toBeGreaterThanOrEqual(180);
  expect(times[15]).toBeLessThanOrEqual(480);
});

test.each(EVEN)('hard beats easy on $title at least 80 % of the time, from either seat', ({ id }) => {
  const duel = (seed, ...skills) => match({ map: id, rivals: 1 }, seed, ...skills).ending.winner;
  const first = seeds(20).filter((seed) => duel(seed, 'hard', 'easy') === 0).length;
  const second = seeds(20).filter((seed) => duel(seed, 'easy', 'hard') === 1).length;
  console.log(id, `hard won ${first + second} of 40`);
  expect(Math.min(first, second)).toBeGreaterThanOrEqual(16);
});

test.each([
  ['siege', 3],
  ['empire', 2],
  ['fable', 2],
])('on %s a hard computer in the player’s seat can win, and an easy one seldom does', (map, rivals) => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
    (own) => seeds(20).filter((seed) => match({ map, rivals }, seed, own).ending.winner === 0).length,
  );
  console.log(map, { easy, normal, hard });
  expect(hard).toBeGreaterThanOrEqual(10);
  expect(easy).toBeLessThanOrEqual(5);
});
