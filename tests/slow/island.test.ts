import { expect, test } from 'vitest';
import { SHIPPED } from '@/game/island/map/shipped';
import { island } from '@/game/island/definition';
import { SKILLS } from '@/game/island/skill';
import { LEGS } from '@/game/island/voyage';
import { MEDAL_SETS } from '@/lib/formats/awards';
import { reader, rusher } from '@/scripts/medals/island';
import { botPlay } from '../game/bot-play';
import { match } from '../game/island/match';

const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const EVEN = SHIPPED.filter(({ text }) => text.startsWith('v1'));
const tables = EVEN.flatMap(({ id }) =>
  [1, 2, 3].flatMap((rivals) => ['classic', 'attrition'].map((combat) => ({ map: id, rivals, combat }))),
);

/** Computers that read the cards waste none, and so finish sooner. */
const cases = tables.flatMap((changes) => [
  { changes, version: 1, least: 180 },
  { changes, version: 2, least: 90 },
]);

test.each(cases)(
  'by rules $version, computers conquer in $least s to 8 minutes: $changes',
  ({ changes, version, least }) => {
    // A match that ends on time counts as endless.
    const times = seeds(31)
      .map((seed) => match(changes, seed, 'normal', 'normal', version))
      .map(({ ending, tick }) => (ending.by === 'conquest' ? tick / 60 : Infinity))
      .sort((a, b) => a - b);
    console.log(
      [version, ...Object.values(changes)].join(' '),
      `median ${Math.round(times[15])} s, ${times.filter(Number.isFinite).length} of 31 by conquest`,
    );
    expect(times[15]).toBeGreaterThanOrEqual(least);
    expect(times[15]).toBeLessThanOrEqual(480);
  },
);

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

function playAll(changes, player) {
  const runs = seeds(40).map((seed) => {
    const decide = player.create(seed);
    return botPlay({ ...island, createBot: () => decide }, changes, 100 + seed).state;
  });
  return { wins: runs.filter(island.isWon).length, best: Math.max(...runs.map(island.score)) };
}

test.each([10, 30, 60, 120, 240, 480])(
  'a rush each %i ticks wins under a quarter, and earns no silver',
  (ticks) => {
    const { wins, best } = playAll({}, rusher(ticks));
    console.log(`rush ${ticks}:`, { wins, best });
    expect(wins).toBeLessThan(10);
    expect(best).toBeLessThan(MEDAL_SETS.find(({ game }) => game === 'island').marks[1]);
  },
);

test('one who reads the cards wins over half of the default games, and a novice beats Easy', () => {
  const [steady, novice] = [
    playAll({}, reader('steady', 150, 4)),
    playAll(SKILLS.easy, reader('novice', 300, 5)),
  ];
  console.log({ steady, novice });
  expect(Math.min(steady.wins, novice.wins)).toBeGreaterThan(20);
});

test('each leg of the voyage is won less often than the one before', () => {
  const wins = LEGS.map(({ config }) => playAll(config, reader('steady', 150, 4)).wins);
  console.log('voyage', wins);
  expect(wins).toEqual(wins.toSorted((a, b) => b - a));
  expect(wins.at(-1)).toBeGreaterThan(0);
});
