import { describe, expect, test } from 'vitest';
import { blindPlayer, botRun, playRun } from '../players';
import { outbreak, World } from './world';

/** A wave with nothing left in it. */
function emptied(options) {
  const world = new World(options);
  Object.assign(world.state, { arrivals: [], boss: null });
  return world;
}
const held = (options) =>
  emptied(options).until(({ phase, ending }) => ending || !['playing', 'cleared'].includes(phase));

describe('infection', () => {
  test('a landing adds 5, and at 100 the run ends', () => {
    const world = new World().land(19);
    expect(world.state).toMatchObject({ infection: 95, ending: null });
    expect(world.land(1).state.ending).toBe('infected');
  });

  test.each([
    [135, 12],
    [136, 0],
  ])('a blast %i from the shooter adds %i', (gap, harm) => {
    const world = new World();
    world.drop('blocker', 375 + gap, 949, 2);
    expect(world.do().state).toMatchObject({ infection: harm, blockers: [] });
  });

  test('a clean wave cures 8 and scores 100 for each of its number; one with a landing does neither', () => {
    const [clean, stained] = [emptied({ wave: 3 }), emptied({ wave: 3 })];
    for (const { state } of [clean, stained]) state.infection = 20;
    expect(clean.do().state).toMatchObject({ infection: 12, score: 300 });
    expect(stained.land(1).state).toMatchObject({ infection: 25, score: 0, phase: 'cleared' });
  });
});

describe('between waves', () => {
  test('one of three upgrades is picked, with the gun at rest', () => {
    const world = held({ wave: 1 });
    const { offer } = world.state;
    expect(new Set(offer).size).toBe(3);
    expect(world.do({ type: 'fire' }).seen('fired')).toEqual([]);
    expect(world.do({ type: 'pick', index: 2 }).state).toMatchObject({ wave: 2, upgrades: [offer[2]] });
  });

  test('the first is taken after 15 s', () => {
    const world = held({ wave: 1 });
    const { offer } = world.state;
    expect(world.wait(899).state.wave).toBe(1);
    expect(world.do().state).toMatchObject({ wave: 2, upgrades: [offer[0]] });
  });

  test('an upgrade is never offered twice, and with all taken the next wave follows', () => {
    const world = held({ wave: 13 });
    while (world.state.phase === 'choosing') {
      Object.assign(world.do({ type: 'pick', index: 0 }).state, {
        arrivals: [],
        boss: null,
        molecules: [],
        blockers: [],
      });
      const { wave } = world.state;
      world.until((state) => state.phase === 'choosing' || state.wave > wave);
    }
    expect([world.state.upgrades.length, new Set(world.state.upgrades).size]).toEqual([28, 28]);
  });
});

describe('endings', () => {
  test('the twelfth wave cures Earth, and the run may end or go on', () => {
    expect(held({ wave: 12 }).state).toMatchObject({ phase: 'cured', isCured: true, ending: null });
    expect(held({ wave: 12 }).do({ type: 'pick', index: 0 }).state.ending).toBe('cured');
    expect(held({ wave: 12 }).wait(900).state.ending).toBe('cured');
    expect(held({ wave: 12 }).do({ type: 'pick', index: 1 }, { type: 'pick', index: 0 }).state.wave).toBe(13);
  });

  test('the cure takes all of the infection', () => {
    expect(
      emptied({ wave: 12 })
        .land(9)
        .until(({ isCured }) => isCured).state.infection,
    ).toBe(0);
  });

  test('a run of one act ends with its boss', () => {
    expect(held({ wave: 4, acts: 1 }).state).toMatchObject({ ending: 'held', isCured: false });
  });

  test('a run that starts at the third act has the eight upgrades that came before', () => {
    const { state } = new World({ firstAct: 3 });
    expect([state.wave, new Set(state.upgrades).size]).toEqual([9, 8]);
  });
});

describe('waves', () => {
  test('a seed gives the same sky whatever the player does', () => {
    const skiesOf = (play) => {
      const skies = [];
      play({
        game: outbreak,
        changes: { acts: 1 },
        onEvent: ({ type }, { arrivals }) => type === 'waveBegan' && skies.push(structuredClone(arrivals)),
      });
      return skies.slice(0, 2);
    };
    const expert = skiesOf((options) => botRun('expert', 3, options));
    expect(expert).toHaveLength(2);
    expect(
      skiesOf((options) => playRun(blindPlayer({ x: 375, degrees: 0, sweep: 30, ticks: 1 }), 3, options)),
    ).toEqual(expert);
  });

  test('bonds come from the third wave', () => {
    const hasBonds = (wave) =>
      new World({ wave }).wait(300).state.molecules.some(({ bonds }) => bonds.length > 0);
    expect([1, 2, 3].map(hasBonds)).toEqual([false, false, true]);
  });

  test('pace scales the fall', () => {
    const speedAt = (pace) => new World({ wave: 1, pace }).do().state.molecules[0].speed;
    expect(speedAt(200) / speedAt(100)).toBeCloseTo(2);
  });
});
