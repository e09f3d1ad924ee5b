import { expect, test } from 'vitest';
import { obstaclesOf } from '@/game/outbreak/forecast';
import { FORMATIONS } from '@/game/outbreak/v1/formations';
import { TWIST_IDS } from '@/game/outbreak/settings';
import { World } from './world';

const plan = (twist, wave, kind) =>
  new World({ twist, wave }).state.arrivals.filter((arrival) => arrival.kind === kind);
const firstMolecule = (twist) => new World({ twist, wave: 1 }).do().state.molecules[0];
const percentSpeed = (twist) => Math.round((100 * firstMolecule(twist).speed) / firstMolecule('none').speed);

/** For each twist: what to measure, and what that is without it and with it. */
const CASES = {
  mirrors: [
    (twist) => {
      const world = new World({ twist });
      world.shoot('alpha', 80);
      return [world.seen('banked').length, world.bank()[0].points];
    },
    [2, 20],
    [5, 40],
  ],
  pure: [(twist) => new Set(plan(twist, 5, 'formation').flatMap(({ elements }) => elements)).size, 4, 1],
  fog: [
    (twist) => {
      const world = new World({ twist });
      for (const y of [300, 500]) world.molecule('alpha', 375, y);
      return obstaclesOf(world.state).length;
    },
    2,
    1,
  ],
  gale: [(twist) => Math.abs(firstMolecule(twist).sway) - Math.abs(firstMolecule('none').sway), 0, 70],
  // One each 8 s from the first second until the twentieth, or three times as often.
  minefield: [(twist) => plan(twist, 2, 'powerup').length, 3, 8],
  lattice: [
    (twist) =>
      plan(twist, 1, 'formation').every(({ formation }) =>
        FORMATIONS[formation].members.some(({ bonds }) => bonds.length > 0),
      ),
    false,
    true,
  ],
  tightrope: [
    (twist) => {
      const world = new World({ twist });
      const top = world.catch(18).at(-1);
      world.shoot('alpha');
      return [top, world.state.multiplier];
    },
    [80, 4],
    [160, 1],
  ],
  portals: [
    (twist) => {
      const world = new World({ twist });
      world.molecule('alpha', 100, 455);
      return world.shoot('alpha', 45).map(({ points }) => points);
    },
    [],
    [20],
  ],
  spores: [
    (twist) => {
      const world = new World({ twist });
      world.molecule('alpha', 375 + 32, 400);
      return [world.shoot('alpha').length, percentSpeed(twist)];
    },
    [1, 100],
    [0, 80],
  ],
  downpour: [(twist) => [percentSpeed(twist), new World({ twist }).state.charges.zeta], [100, 0], [145, 2]],
};

test.each(TWIST_IDS.slice(1))('%s does what it says', (twist) => {
  const [measure, without, withIt] = CASES[twist];
  expect([measure('none'), measure(twist)]).toEqual([without, withIt]);
});

test.each(TWIST_IDS)('with %s, nothing falls outside the field', (twist) => {
  for (const wave of [3, 4, 7, 8, 11, 12]) {
    const world = new World({ twist, wave });
    for (let second = 0; second < 25; second++) {
      world.wait(60).state.infection = 0;
      const places = world.state.molecules.map(({ x }) => x);
      expect(places.filter((x) => x < 18 || x > 750 - 18)).toEqual([]);
    }
  }
});
