import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { starsOf } from '@/game/engine/campaign';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { describeGoal } from '@/game/outbreak/goals';
import { LEVELS } from '@/game/outbreak/v1/levels';
import { outbreak } from './world';
import { botRun, playRun } from '../players';

const start = (level, seed = 1) => outbreak.create(outbreak.config.parse({ level }), seed);
const idle = (level) => playRun(() => [], 1, { game: outbreak, changes: { level } });

test('there are thirty levels, each with a name of its own and rising marks', () => {
  expect(new Set(LEVELS.map(({ name }) => name)).size).toBe(30);
  for (const { stars } of LEVELS) expect(stars[1]).toBeGreaterThan(stars[0]);
});

describe.each(outbreak.campaign.map((level, index) => ({ ...level, number: index + 1 })))(
  'level $number, $name',
  (level) => {
    test('has a recording that earns three stars, at a rate that a person can keep up', () => {
      const text = readFileSync(`public/solutions/outbreak-level-${level.number}.json`, 'utf8');
      const { state, config, commands, ticks } = replay(outbreak, parseRecording(outbreak, JSON.parse(text)));
      expect(config.level).toBe(level.number);
      expect(starsOf(level, { ranked: outbreak.isRanked(state), score: state.score })).toBe(3);
      // An aim goes with each shot, as it does with a click.
      const presses = commands.filter(([, { type }]) => type !== 'aim');
      const shots = presses.filter(([, { type }]) => type === 'fire').map(([tick]) => tick);
      expect(presses.length / (ticks / 60)).toBeLessThan(6);
      expect(Math.min(...shots.slice(1).map((tick, index) => tick - shots[index]))).toBeGreaterThanOrEqual(
        40,
      );
    });

    test('is lost by doing nothing, and keeps its molecules in the field', () => {
      let furthest = 0;
      const state = playRun(
        ({ molecules }) => (
          (furthest = Math.max(furthest, ...molecules.map(({ x }) => Math.abs(x - 375)))),
          []
        ),
        1,
        { game: outbreak, changes: { level: level.number } },
      );
      expect(outbreak.isRanked(state)).toBe(false);
      expect(furthest).toBeLessThanOrEqual(375 - 18);
    });
  },
);

test('a level is the same whatever the seed and the other settings', () => {
  expect(start(20, 1)).toEqual(start(20, 2));
  expect(outbreak.config.parse({ level: 3, pace: 50, twist: 'pure' })).toEqual(
    outbreak.config.parse({ level: 3 }),
  );
});

test('a win earns one star and each mark one more; a loss earns none', () => {
  const level = { stars: [100, 200] };
  expect([0, 99, 100, 200].map((score) => starsOf(level, { ranked: true, score }))).toEqual([1, 1, 2, 3]);
  expect(starsOf(level, { ranked: false, score: 500 })).toBe(0);
});

test('a level is lost as soon as a limit is passed', () => {
  expect(describeGoal(LEVELS[11].goal)).toBe('Let no more than 5 land');
  expect(idle(12)).toMatchObject({ ending: 'failed', tally: { landings: 6 } });
});

test('the gun never has an element that a level lacks', () => {
  const loaded = new Set();
  botRun('regular', 1, {
    game: outbreak,
    changes: { level: 9 },
    onEvent: (_, state) => loaded.add(state.loaded.element).add(state.next.element),
  });
  expect([...loaded].sort()).toEqual(['alpha', 'gamma']);
});

test('levels can seize the treads or the gun', () => {
  const [frozen, plumb] = [start(11), start(12)];
  for (const state of [frozen, plumb])
    outbreak.step(
      state,
      [
        { type: 'move', direction: 1 },
        { type: 'aim', degrees: 45 },
      ],
      () => {},
    );
  expect([frozen.shooter, plumb.shooter]).toMatchObject([
    { x: 375, aim: 45 },
    { x: 382.5, aim: 10 },
  ]);
});
