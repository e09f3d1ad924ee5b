import { describe, expect, test } from 'vitest';
import { outbreak } from '@/game/outbreak/definition';
import { TWIST_IDS } from '@/game/outbreak/settings';
import { UPGRADES } from '@/game/outbreak/upgrades';
import { dailyTerms, dayOf, dayOfDaily } from '@/lib/formats/daily';
import { previewOf } from '@/game/outbreak/wave-preview';
import { World } from './world';

const WAVES = Array.from({ length: 12 }, (_, index) => index + 1);

/** Empties the sky, and waits for what follows the wave. */
function finishWave(world) {
  const { wave } = Object.assign(world.state, { molecules: [], boss: null });
  return world.until((state) => state.ending || state.phase === 'choosing' || state.wave > wave);
}

describe('between waves', () => {
  test('a lone player has all the time to pick, and in a room the first is taken after 15 s', () => {
    const alone = finishWave(World.atWave(1)).wait(5000);
    const { offer } = alone.state;
    expect(alone.do({ type: 'pick', index: 2 }).state).toMatchObject({ wave: 2, upgrades: [offer[2]] });

    const seated = finishWave(World.atWave(1, outbreak.forRoom({})));
    expect([seated.wait(899).state.wave, seated.do().state.upgrades]).toEqual([1, [offer[0]]]);
  });

  test('a run holds nine upgrades of 27, none twice and for the Lance none for banks, and ends with the cure', () => {
    const world = World.atWave(1, { gun: 'lance' });
    while (!finishWave(world).state.ending)
      if (world.state.phase === 'choosing') world.do({ type: 'pick', index: 0 });
    const { upgrades, ending } = world.state;
    expect([new Set(upgrades).size, Object.keys(UPGRADES).length, ending]).toEqual([9, 27, 'cured']);
    expect(upgrades.map((id) => UPGRADES[id].family)).not.toContain('banks');
    expect(outbreak.isWon(world.state)).toBe(true);
  });

  test('a run of one act ends with its ship, and is no cure', () => {
    const { state } = finishWave(World.atWave(4, { acts: 1 }));
    expect([state.ending, state.isCured]).toEqual(['held', false]);
  });
});

test('in a run, each molecule that reaches the line adds 4 infection, and 100 ends it', () => {
  const { tally, ending } = World.atWave(1).until((state) => state.ending).state;
  expect([ending, tally.breaches >= 25, tally.breaches < 35]).toEqual(['infected', true, true]);
});

test.each(TWIST_IDS)(
  'with the twist %s, a wave has 25 to 70 molecules, in place within two seconds',
  (twist) => {
    for (const wave of WAVES.filter((each) => each % 4)) {
      const world = World.atWave(wave, { twist, seed: wave, threat: 1 + (wave % 5) }).wait(119);
      const hanging = world.state.molecules.filter(({ cell }) => cell);
      expect(Math.abs(hanging.length - 47.5)).toBeLessThanOrEqual(22.5);
      expect(hanging.filter(({ x, y }) => x < 15 || x > 735 || y < 0)).toEqual([]);
    }
  },
);

describe('a ship', () => {
  /** Hits a weak point, with nothing in the way. */
  function hitShip(world, element = world.state.boss.element) {
    const { boss } = Object.assign(world.state, { molecules: [], blockers: [] });
    const part = boss.parts.find(({ hits }) => hits > 0);
    for (const each of boss.parts) each.radius = each === part ? 30 : -99;
    return world.strike(part, { element });
  }

  test.each([
    ['Seeder', 4, 2 * 2 + 3],
    ['Warden', 8, 3 + 3 + 3],
    ['Serpent', 12, 3 + 4 + 4],
  ])('the %s (wave %i) takes %i hits, and pays for each second under 75', (_, wave, hits) => {
    const world = World.atWave(wave).wait(130);
    for (let hit = 0; hit < hits; hit++) expect(hitShip(world).target).toBe('weak point');
    expect(world.seen('bossBeaten')).toMatchObject([{ points: (wave / 4) * (5000 + 200 * 72) }]);
  });

  test('is hurt only by its element, or a powerup', () => {
    const world = World.atWave(4).wait(130);
    expect(hitShip(world, world.state.boss.element === 'alpha' ? 'beta' : 'alpha')).toBeUndefined();
    expect(hitShip(world, null).target).toBe('weak point');
  });

  test('grows its armour again, which scores nothing, and after 75 s leaks 1 infection a second', () => {
    const world = World.atWave(4).wait(130);
    world.strike(world.state.molecules.at(-1));
    const grown = world.wait(150).state.molecules.find(({ isGrown }) => isGrown);
    for (const each of world.state.molecules)
      if (each !== grown && each.element === grown.element) each.strain = 'inert';
    expect(world.strike(grown).points).toBe(0);

    Object.assign(world.until(({ tick }) => tick > 75 * 60).state, { infection: 0, blockers: [] });
    expect(world.wait(600).state.infection).toBe(10);
  });
});

test('the daily is one act, with another twist on each of ten days', () => {
  const days = Array.from({ length: 10 }, (_, back) => Date.now() - back * 86_400_000);
  const terms = days.map((time) => dailyTerms(outbreak, time));
  expect(new Set(terms.map(({ config }) => config.twist)).size).toBe(10);
  for (const { config } of terms)
    expect(config).toMatchObject({ acts: 1, twist: expect.not.stringMatching('none') });
  expect(dayOfDaily(outbreak, terms[0])).toBe(dayOf());
  expect(dayOfDaily(outbreak, { ...terms[0], config: terms[1].config })).toBeUndefined();
});

test('a preview of the next wave has its molecules, in the field, and leaves the game as it was', () => {
  const looksOf = ({ molecules }) => molecules.map(({ element, strain, cell }) => [element, strain, cell]);
  for (let wave = 1; wave < 12; wave++) {
    const { state } = World.atWave(wave).wait(150);
    const before = structuredClone(state);
    const preview = previewOf(state, wave + 1);
    expect(state).toEqual(before);
    expect(looksOf(preview)).toEqual(looksOf(World.atWave(wave + 1).state));
    expect(preview.molecules.filter(({ y }) => y <= 0)).toEqual([]);
  }
  expect(previewOf(World.atWave(12).state, 13)).toBeUndefined();
  expect(previewOf(World.of().state, 2)).toBeUndefined();
});
