import { expect, test } from 'vitest';
import { spins } from '@/game/kuvid/config';
import { kuvid } from '@/game/kuvid/definition';
import { expectedSeconds } from '@/game/kuvid/sky';
import { only } from './world';

const parse = (changes) => kuvid.config.parse(changes);
const complaint = (changes) => kuvid.config.safeParse(changes).error?.issues[0].message;

test('the defaults are fixed, since links leave them out', () => {
  expect(parse({})).toMatchObject({
    ...only('Atoms', 100, 100, 100, 100),
    ...only('Molecules', 100, 100, 100, 100),
    ...only('Blockers', 10, 10, 10, 10),
    ...only('Powerups', 20, 20, 20, 20),
    etaShields: 20,
    lotaShields: 20,
    thetaShields: 20,
    zetaShields: 20,
    alphaStructure: 'bent',
    betaStructure: 'branched',
    alphaSpin: false,
    betaSpin: false,
    unit: 15,
    difficulty: 'medium',
    seconds: 600,
    pace: 100,
    breaking: 'full',
  });
});

test.each([
  ['betaAtoms', 'Beta atoms', 0, 1000],
  ['sigmaMolecules', 'Sigma molecules', 0, 1000],
  ['gammaBlockers', 'Gamma blockers', 0, 1000],
  ['alphaPowerups', 'Alpha powerups', 0, 1000],
  ['thetaShields', 'Theta shields', 0, 1000],
  ['unit', 'Size', 5, 25],
  ['seconds', 'Time limit', 10, 1800],
  ['pace', 'Pace', 50, 300],
])('%s takes whole numbers in its range, and names it otherwise', (key, label, min, max) => {
  for (const value of [min, max]) expect(parse({ [key]: value })[key]).toBe(value);
  for (const value of [min - 1, max + 1, min + 0.5, 'many']) {
    expect(complaint({ [key]: value })).toBe(`${label} must be a whole number from ${min} to ${max}.`);
  }
});

test('a game needs an atom and a molecule', () => {
  expect(complaint(only('Atoms'))).toBe('A game needs at least one atom.');
  expect(complaint(only('Molecules'))).toBe('A game needs at least one molecule.');
});

test('only a linear molecule spins', () => {
  expect(spins(parse({ alphaSpin: true }), 'alpha')).toBe(false);
  expect(spins(parse({ alphaSpin: true, alphaStructure: 'linear' }), 'alpha')).toBe(true);
  expect(spins(parse({ betaStructure: 'linear' }), 'beta')).toBe(false);
});

test('there are four presets', () => {
  expect(Object.fromEntries(kuvid.presets.map(({ name, changes }) => [name, changes]))).toEqual({
    Classic: {},
    Sprint: { seconds: 120, pace: 200 },
    Storm: { difficulty: 'hard', pace: 150, ...only('Blockers', 25, 25, 25, 25) },
    Precision: {
      difficulty: 'easy',
      breaking: 'single',
      ...only('Atoms', 15, 15, 15, 15),
      ...only('Molecules', 15, 15, 15, 15),
    },
  });
});

test('the expected length is the last drop and its fall, or the time limit', () => {
  expect(expectedSeconds(parse({}))).toBeCloseTo(519 / 2 + 800 / 120);
  expect(expectedSeconds(parse({ seconds: 30 }))).toBe(30);
});
