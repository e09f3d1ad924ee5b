import { expect, test } from 'vitest';
import { UPGRADE_IDS } from '@/game/outbreak/v1/upgrades';
import { World } from './world';

const taken = (hits) => hits.flatMap(({ caught }) => caught).length;
const after = (count, world) => (world.catch(count), world);
const afterMiss = (world) => (world.shoot('alpha'), world.state.multiplier);
const among = (world, ...spots) => (spots.forEach((spot) => world.molecule(...spot)), world);
const column = (world) =>
  among(world, ['alpha', 375, 760], ...[1, 2, 3, 4, 5].map((index) => ['beta', 375, 760 - 140 * index]));
const newWave = ({ state }) => new World({ upgrades: state.upgrades, wave: 2 }).state;

/** For each upgrade: what to measure, and what that is without it and with it. */
const CASES = {
  prism: [
    (world) => world.do({ type: 'aim', degrees: 45 }, { type: 'fire' }).wait(22).state.shots.length,
    1,
    2,
  ],
  ricochet: [(world) => world.bank()[0].points, 20, 30],
  guideRails: [(world) => taken(among(world, ['alpha', 500, 400]).shoot('alpha', 45)), 0, 1],
  liveWalls: [(world) => taken(among(world, ['beta', 450, 420]).bank()), 1, 2],
  safetyNet: [(world) => [afterMiss(after(5, world)), afterMiss(world)], [3, 1], [6, 3]],
  overdrive: [(world) => after(12, world).state.multiplier, 8, 10],
  momentum: [(world) => world.catch(3), [10, 20, 30], [10, 30, 50]],
  steadyHand: [(world) => afterMiss(after(8, world)), 4, 6],
  antibodies: [(world) => after(12, world.land(2)).state.infection, 10, 8],
  marksman: [
    (world) => among(world, ['alpha', 375, 300]).shoot('alpha')[0].points + world.catch(1)[0],
    10 + 20,
    15 + 20,
  ],
  shrapnel: [(world) => taken(world.cluster('rod', ['alpha', 'beta']).shoot('alpha')), 3, 4],
  catalyst: [(world) => taken(world.cluster('rod', ['alpha', 'beta'], 495).shoot('alpha')), 3, 4],
  criticalMass: [(world) => world.cluster('triad', ['alpha']).shoot('alpha')[0].points, 90, 160],
  coldSnap: [
    (world) => {
      for (const molecule of world.cluster('rod', ['alpha', 'beta']).state.molecules) molecule.speed = 2;
      world.shoot('alpha');
      return world.state.molecules.map(({ speed }) => speed);
    },
    [2, 2],
    [1, 1],
  ],
  capacitor: [(world) => after(8, world).state.chargesEarned, 1, 2],
  tesla: [(world) => taken(column(world).shoot('alpha', 0, { shields: ['zeta'] })), 3, 5],
  fanOut: [
    (world) => ((world.state.loaded.shields = ['theta']), world.do({ type: 'fire' }).state.shots.length),
    3,
    5,
  ],
  payload: [(world) => world.catch(1, { shields: ['eta'] }), [10], [15]],
  resupply: [(world) => Object.values(newWave(world).charges), [0, 0, 0, 0], [1, 1, 1, 1]],
  turbo: [(world) => after(11, world).seen('blenderFull').length, 0, 1],
  supernova: [
    (world) =>
      taken(among(world, ['beta', 375, 400], ['gamma', 475, 400]).shoot('alpha', 0, { isWild: true })),
    1,
    2,
  ],
  tonic: [(world) => after(16, world.land(2)).do({ type: 'blend' }).state.infection, 10, 7],
  tractorBeam: [
    (world) => (
      world.drop('powerup', 375 + 3 * 64, 860, 3),
      [world.wait(40).state.heldPowerups, world.state.charges.eta]
    ),
    [0, 0],
    [1, 1],
  ],
  demolition: [
    (world) => (world.drop('blocker', 375, 400), taken(among(world, ['beta', 575, 400]).shoot(null))),
    0,
    1,
  ],
  arsenal: [
    (world) => (world.drop('blocker', 375, 400), [newWave(world).heldPowerups, world.shoot(null)[0].points]),
    [0, 50],
    [2, 150],
  ],
  heavyAtoms: [(world) => taken(among(world, ['alpha', 375 + 40, 400]).shoot('alpha')), 0, 1],
  thickAir: [(world) => Math.round((100 * speedOf(world)) / speedOf(new World())), 100, 88],
  dome: [(world) => world.land(3).state.infection, 15, 5],
};

function speedOf({ state }) {
  return new World({ upgrades: state.upgrades, wave: 1 }).do().state.molecules[0].speed;
}

test.each(UPGRADE_IDS)('%s does what it says', (id) => {
  const [measure, without, withIt] = CASES[id];
  expect([measure(new World()), measure(new World({ upgrades: [id] }))]).toEqual([without, withIt]);
});

test('upgrades combine: a triple bank that arcs, scored one larger', () => {
  const world = among(new World({ upgrades: ['ricochet', 'liveWalls', 'criticalMass'] }), ['beta', 450, 420]);
  expect(world.bank()[0].points).toBe(10 * 3 * 3 * 3);
});
