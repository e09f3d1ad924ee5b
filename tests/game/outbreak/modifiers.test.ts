// Upgrades, twists and threat levels. Each case is what to measure, and what that is without the change and with it.
import { expect, test } from 'vitest';
import { obstaclesOf } from '@/game/outbreak/forecast';
import { TWIST_IDS } from '@/game/outbreak/settings';
import { UPGRADE_IDS } from '@/game/outbreak/upgrades';
import { BUNCH, countsOf, World } from './world';

const LARGE = ['#', 'a .', 'a', 'b g', 'b g b', 'g b g b', 'b g b g b'];
const THIN_WALL = ['#', 'a .', 'a', 'o o'];
const cut = (world, options = undefined) => world.strike(world.inRow(2), options);
const after = (world, act) => (act(world), world);
const taken = (hit) => hit?.caught.length ?? 0;
const column = (world) =>
  [1, 2, 3, 4, 5].reduce(
    (each, index) => each.molecule('beta', 375, 700 - 120 * index),
    world.molecule('alpha', 375, 700),
  );
const twoBunches = (options) => World.of([BUNCH, { rows: BUNCH, x: 600 }], options);
const strainsIn = ({ state }, strain) =>
  state.molecules.filter((each) => each.strain === strain).length / state.lattices.length;

const UPGRADE_CASES = {
  prism: [
    (with_) =>
      World.of([], with_).do({ type: 'aim', degrees: 45 }, { type: 'fire' }).wait(22).state.shots.length,
    1,
    2,
  ],
  guideRails: [(with_) => World.of([], with_).molecule('alpha', 400, 400).shoot('alpha', 45).length, 0, 1],
  liveWalls: [
    (with_) => taken(column(World.of([], with_)).strike({ x: 375, y: 700, element: 'alpha' }, { banks: 1 })),
    1,
    2,
  ],
  slingshot: [
    (with_) => taken(World.of([THIN_WALL], with_).strike({ x: 375, y: 320, element: 'alpha' }, { banks: 1 })),
    0,
    2,
  ],
  drill: [(with_) => taken(World.of([THIN_WALL], with_).shoot('alpha')[0]), 0, 2],
  needle: [
    (with_) =>
      World.of([], with_)
        .molecule('alpha', 375 + 29, 500)
        .shoot('alpha').length,
    1,
    0,
  ],
  dye: [
    (with_) => after(World.of([['#', 'a .', 'b']], with_), (world) => world.shoot('gamma')).inRow(2).element,
    'beta',
    'gamma',
  ],
  featherweight: [(with_) => after(World.of([BUNCH], with_), (world) => world.shoot('alpha')).sunk(), 40, 0],
  shrapnel: [(with_) => taken(cut(World.of([['#', 'a a', 'a', 'b g']], with_))), 3, 5],
  catalyst: [(with_) => taken(cut(World.of([BUNCH], with_))), 2, 3],
  hammer: [(with_) => countsOf(cut(World.of([['#', 'a+.', 'a+', 'b g']], with_))), [0, 0], [2, 2]],
  solvent: [(with_) => countsOf(cut(World.of([['#', 'o .', 'a', 'b g']], with_))), [1, 2], [2, 2]],
  yeast: [(with_) => strainsIn(World.atWave(1, with_), 'wild'), 0, 2],
  primer: [(with_) => strainsIn(World.atWave(1, with_), 'volatile'), 0, 1],
  capacitor: [(with_) => after(World.of([LARGE], with_), cut).state.chargesEarned, 0, 1],
  tesla: [(with_) => taken(column(World.of([], with_)).shoot('alpha', 0, { shields: ['zeta'] })[0]), 3, 5],
  fanOut: [
    (with_) =>
      World.of([], { ...with_, shields: ['theta'] }).do({ type: 'shield', shield: 'theta' }, { type: 'fire' })
        .state.shots.length,
    3,
    5,
  ],
  turbo: [
    (with_) => {
      const world = World.of([BUNCH], with_);
      world.state.blender = 53;
      return after(world, cut).seen('blenderFull').length;
    },
    0,
    1,
  ],
  supernova: [
    (with_) =>
      taken(
        World.of([], with_)
          .molecule('beta', 375, 400)
          .molecule('gamma', 475, 400)
          .shoot('alpha', 0, { isWild: true })[0],
      ),
    1,
    2,
  ],
  tractorBeam: [
    (with_) => {
      const { heldPowerups, charges } = World.of([], with_)
        .drop('powerup', 375 + 3 * 64, 860, 3)
        .wait(40).state;
      return [heldPowerups, charges.eta];
    },
    [0, 0],
    [1, 1],
  ],
  arsenal: [(with_) => World.atWave(2, with_).state.heldPowerups, 0, 1],
  avalanche: [
    (with_) => after(World.of([LARGE], with_).drop('blocker', 100, 500), cut).state.blockers.length,
    1,
    0,
  ],
  thickAir: [
    (with_) =>
      Math.round(
        (100 * World.atWave(1, with_).state.lattices[0].sink) / World.atWave(1).state.lattices[0].sink,
      ),
    100,
    75,
  ],
  counterweight: [(with_) => after(twoBunches(with_), cut).sunk(1), 0, -40],
  coldSnap: [
    (with_) =>
      after(twoBunches({ ...with_, board: { sink: 10 } }), cut)
        .wait(269)
        .sunk(1),
    60,
    20,
  ],
  vaccine: [
    (with_) =>
      World.of([['#', 'a?.', 'b']], with_)
        .wait(70)
        .inRow(1).element,
    'beta',
    'alpha',
  ],
  antibodies: [
    (with_) => after(World.of([LARGE], with_).molecule('beta', 100, 949, 2).do(), cut).state.infection,
    4,
    1,
  ],
};

test.each(UPGRADE_IDS)('the upgrade %s does what it says', (id) => {
  const [measure, without, withIt] = UPGRADE_CASES[id];
  expect([measure({}), measure({ upgrades: [id] })]).toEqual([without, withIt]);
});

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const latticesOf = (wave, changes) =>
  SEEDS.flatMap((seed) => World.atWave(wave, { ...changes, seed }).state.lattices);
const hasKind =
  (kind) =>
  ({ spots }) =>
    spots.some((spot) => spot.kind === kind);
const moves = ({ motion }) => motion.kind !== 'still';
const percentSink = (changes) =>
  Math.round((100 * latticesOf(1, changes)[0].sink) / latticesOf(1, {})[0].sink);

const TWIST_CASES = {
  mirrors: [
    (twist) => [
      after(World.of([], { twist }), (world) => world.shoot('alpha', 80)).seen('banked').length,
      cut(World.of([BUNCH], { twist }), { banks: 1 }).points / 840,
    ],
    [2, 2],
    [5, 4],
  ],
  pure: [
    (twist) => [World.atWave(5, { twist }).state.elements.length, percentSink({ twist })],
    [4, 100],
    [2, 180],
  ],
  fog: [
    (twist) =>
      obstaclesOf(World.of([], { twist }).molecule('alpha', 375, 200).state).some(({ y }) => y === 200),
    true,
    false,
  ],
  gale: [(twist) => latticesOf(1, { twist }).every(moves), false, true],
  minefield: [
    (twist) => World.atWave(2, { twist }).state.toCome.filter(({ kind }) => kind !== 'molecule').length,
    2,
    6,
  ],
  lattice: [
    (twist) => [
      World.atWave(2, { twist }).state.toCome.length > 0,
      latticesOf(1, { twist }).every(hasKind('inert')),
    ],
    [true, false],
    [false, true],
  ],
  tightrope: [
    (twist) => {
      const world = World.of([BUNCH], { twist });
      world.state.multiplier = 8;
      return [after(world, cut).state.multiplier, (world.shoot('alpha'), world.state.multiplier)];
    },
    [8, 4],
    [9, 1],
  ],
  portals: [
    (twist) =>
      World.of([], { twist })
        .molecule('alpha', 100, 455)
        .shoot('alpha', 45)
        .map(({ points }) => points),
    [],
    [20],
  ],
  spores: [
    (twist) => [
      World.of([], { twist })
        .molecule('alpha', 375 + 29, 500)
        .shoot('alpha').length,
      percentSink({ twist }),
    ],
    [1, 100],
    [0, 80],
  ],
  downpour: [
    (twist) => [percentSink({ twist }), World.atWave(1, { twist }).state.charges.zeta > 0],
    [100, false],
    [220, true],
  ],
};

test.each(TWIST_IDS.slice(1))('the twist %s does what it says', (twist) => {
  const [measure, without, withIt] = TWIST_CASES[twist];
  expect([measure('none'), measure(twist)]).toEqual([without, withIt]);
});

test('each threat level adds its change to those before it', () => {
  const changesAt = (threat) => {
    const lattices = latticesOf(1, { threat });
    return [lattices.some(hasKind('armoured')), lattices.some(moves), lattices.some(hasKind('spreading'))];
  };
  expect([1, 2, 3, 4, 5].map((threat) => changesAt(threat).filter(Boolean).length)).toEqual([0, 1, 2, 3, 3]);
  expect([1, 2, 3, 4, 5].map((threat) => percentSink({ threat }))).toEqual([100, 125, 150, 175, 215]);
});
