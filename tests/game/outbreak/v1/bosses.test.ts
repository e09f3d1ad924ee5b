import { describe, expect, test } from 'vitest';
import { bareAtom } from '@/game/outbreak/atoms';
import { newShot } from '@/game/outbreak/gun';
import { World } from './world';

const fight = (wave, options = {}) => new World({ wave, ...options }).wait(130);

/** Sets an atom or, with null, a powerup down on a part, with nothing else in the sky. */
function strike(world, part, element) {
  const { state } = world;
  const others = state.boss.parts.filter((each) => each !== part);
  Object.assign(state, { molecules: [], blockers: [] });
  state.shots.push(newShot(state, element && bareAtom(element), part, 0, -25, state.nextId));
  // So that a part that overlaps it does not take the shot.
  for (const each of others) each.y -= 1000;
  world.do().state.shots = [];
}

/** Strips and hits every weak point of this phase, and gives what that took. */
function beatPhase(world) {
  const { boss } = world.state;
  const { phase } = boss;
  const took = { powerups: 0, atoms: 0 };
  while (world.state.boss?.phase === phase) {
    const part = boss.parts.find(({ hits }) => hits > 0);
    took[part.armour > 0 ? 'powerups' : 'atoms']++;
    strike(world, part, part.armour > 0 ? null : boss.element);
  }
  return took;
}

function inPhase(wave, phase) {
  const world = fight(wave);
  for (let each = 0; each < phase; each++) beatPhase(world);
  return world;
}

/** The attacks of the next 13 s: beams, and the most blockers dropped at once. */
function attacksOf(world) {
  let blockers = 0;
  world.events = [];
  for (let tick = 0; tick < 780; tick++) {
    Object.assign(world.state, { blockers: [], molecules: [] });
    blockers = Math.max(blockers, world.do().state.blockers.length);
  }
  return { beam: world.seen('beamStruck').length > 0, blockers };
}

test.each([
  ['Seeder', 4, 0, { powerups: 0, atoms: 2 * 4 }, { beam: false, blockers: 0 }],
  ['Seeder', 4, 1, { powerups: 1, atoms: 6 }, { beam: false, blockers: 1 }],
  ['Warden', 8, 0, { powerups: 0, atoms: 3 * 2 }, { beam: true, blockers: 0 }],
  ['Warden', 8, 1, { powerups: 2, atoms: 3 * 2 }, { beam: true, blockers: 1 }],
  ['Warden', 8, 2, { powerups: 1, atoms: 6 }, { beam: true, blockers: 0 }],
  ['Serpent', 12, 0, { powerups: 0, atoms: 3 * 2 }, { beam: false, blockers: 2 }],
  ['Serpent', 12, 1, { powerups: 1, atoms: 4 * 2 }, { beam: true, blockers: 1 }],
  ['Serpent', 12, 2, { powerups: 1, atoms: 6 }, { beam: true, blockers: 2 }],
])('the %s (wave %i), phase %i, takes %o and attacks with %o', (_, wave, phase, takes, attacks) => {
  const world = inPhase(wave, phase);
  expect(attacksOf(world)).toEqual(attacks);
  expect(beatPhase(world)).toEqual(takes);
});

describe('a ship', () => {
  test('is hurt only by its element, on a weak point that has no armour', () => {
    const world = inPhase(4, 1);
    const { boss } = world.state;
    const core = boss.parts[5];
    const other = boss.element === 'alpha' ? 'beta' : 'alpha';
    strike(world, core, boss.element);
    expect(core).toMatchObject({ armour: 1, hits: 6 });
    for (const element of [null, null, other]) strike(world, core, element);
    strike(world, boss.parts[0], boss.element);
    expect(core).toMatchObject({ armour: 0, hits: 6 });
    strike(world, core, boss.element);
    expect(core.hits).toBe(5);
  });

  test('drops molecules, and powerups keep coming', () => {
    const { molecules, powerups } = fight(4).wait(200).state;
    expect([molecules.length > 0, powerups.length > 0]).toEqual([true, true]);
  });

  test.each([
    [0, 12],
    [1, 0],
  ])('aims its beam 1.4 s ahead: moving by %i, the shooter takes %i', (direction, harm) => {
    const world = fight(8).until(({ boss }) => boss.beam);
    world.do({ type: 'move', direction }).wait(82);
    expect(world.seen('beamStruck')).toEqual([]);
    expect(world.do().seen('beamStruck')).toMatchObject([{ harm }]);
  });

  test('scores 1,000 for each act, and 100 more for each second under 75', () => {
    const world = inPhase(8, 3);
    expect(world.seen('bossBeaten')).toMatchObject([{ points: 2 * (1000 + 100 * 72) }]);
    expect(world.state.phase).toBe('cleared');
  });

  test('after 75 s drops nothing more to score from, and leaks 1 infection a second', () => {
    const world = fight(4);
    while (world.state.tick <= 75 * 60) world.do().state.molecules = [];
    expect(world.wait(600).state).toMatchObject({ infection: 10, molecules: [] });
  });

  test('the Serpent’s head takes another element at each hit', () => {
    const world = inPhase(12, 2);
    const { boss } = world.state;
    strike(world, boss.parts[0], null);
    const elements = [1, 2, 3, 4].map(() => (strike(world, boss.parts[0], boss.element), boss.element));
    expect(new Set(elements).size).toBe(4);
  });

  test('comes back tougher after the cure', () => {
    expect(beatPhase(fight(16)).atoms).toBe(2 * 5);
  });
});
