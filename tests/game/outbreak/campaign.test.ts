import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { starsOf } from '@/game/engine/campaign';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { outbreak } from '@/game/outbreak/definition';
import { levelSchema } from '@/game/outbreak/level';
import { LEVELS } from '@/game/outbreak/levels';
import { BUNCH, World } from './world';

const start = (level, seed = 1) => outbreak.create(outbreak.config.parse({ level }), seed);

test('there are sixty levels with names of their own, and a third of them are puzzles', () => {
  expect(new Set(LEVELS.map(({ name }) => name)).size).toBe(60);
  expect(LEVELS.filter(({ shots }) => shots)).toHaveLength(20);
});

test.each(outbreak.campaign.map((level, index) => ({ ...level, number: index + 1 })))(
  'level $number, $name, has a recording that earns three stars, at a rate that a person can keep up',
  (level) => {
    const text = readFileSync(`public/solutions/outbreak-2-level-${level.number}.json`, 'utf8');
    const { state, config, commands } = replay(outbreak, parseRecording(outbreak, JSON.parse(text)));
    expect(config.level).toBe(level.number);
    expect(level.stars[1]).toBeGreaterThan(level.stars[0]);
    expect(starsOf(level, { ranked: outbreak.isRanked(state), score: state.score })).toBe(3);
    const shots = commands.filter(([, { type }]) => type === 'fire').map(([tick]) => tick);
    expect(Math.min(...shots.slice(1).map((tick, index) => tick - shots[index]))).toBeGreaterThanOrEqual(50);
  },
);

test('the first shot of level 1, with the gun as it stands, cuts ten or more', () => {
  const [hit] = new World(start(1)).wait(60).do({ type: 'fire' }).wait(40).seen('hit');
  expect(hit.fallen.length).toBeGreaterThanOrEqual(10);
});

test('a level is the same whatever the seed and the other settings', () => {
  expect(start(20, 1)).toEqual(start(20, 2));
  expect(outbreak.config.parse({ level: 3, pace: 50, gun: 'lance' })).toEqual(
    outbreak.config.parse({ level: 3 }),
  );
});

describe('the format', () => {
  test.each([
    [['a', 'a a'], 'A lattice has no anchor.'],
    [['#', '. .', 'a'], 'A molecule has no way to an anchor.'],
    [['#', 'a'], 'Rows must have an odd and an even number of cells by turns.'],
    [['#', 'a x'], 'A row has a sign that means nothing.'],
    [['#', 'a'.repeat(16)], 'A row has more than 15 cells.'],
  ])('refuses %j: %s', (rows, message) => {
    const { error } = levelSchema.safeParse({
      name: 'Test',
      boards: [{ lattices: [{ rows: BUNCH }, { rows }] }],
    });
    expect(error.issues[0].message).toBe(message);
  });
});
