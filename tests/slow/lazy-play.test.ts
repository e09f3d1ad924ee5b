// Lazy ways to play the arcade games. No mark and no rule was set by any of them.
import { describe, expect, test } from 'vitest';
import { openPaths } from '@/game/banana/board';
import { KINDS } from '@/game/boxes/kinds';
import { idsOf } from '@/game/island/piles';
import { spareOf, townsOf } from '@/game/island/towns';
import { games } from '@/game/registry';
import { MEDAL_SETS } from '@/lib/formats/awards';
import { play } from '@/scripts/medals/players';
import { median } from '../game/bot-play';

const SEEDS = Array.from({ length: 9 }, (_, index) => 201 + index);

const every = (ticks, act) => (state) => (state.tick % ticks === 0 ? act(state, state.tick / ticks) : []);

const aiming = (refit, ticks, degreesAt) => (state) =>
  state.hasOffer
    ? [{ type: 'refit', refit }]
    : every(ticks, (_, turn) => [{ type: 'aim', degrees: degreesAt(turn) % 360 }])(state);

const buying = (kindAt, placeAt) => (state) =>
  state.running
    ? every(6, (_, turn) => [
        { type: 'point', seat: 0, ...placeAt(turn) },
        { type: 'buy', seat: 0, kind: kindAt(turn) },
      ])(state)
    : [{ type: 'run', running: true }];

/** Places the whole hand in one town, and sends each town's spare cards on. */
const marching = (ticks, placeIn, targetOf) =>
  every(ticks, (state, turn) => {
    const own = townsOf(state, 0);
    if (own.length === 0) return [];
    const orders = [
      { type: 'place', town: placeIn(own, turn).id, cards: idsOf(state.players[0].hand) },
      ...own.map((town) => ({
        type: 'send',
        from: town.id,
        to: targetOf(state, turn),
        cards: idsOf(spareOf(town)),
      })),
    ];
    return orders.filter(({ cards }) => cards.length > 0);
  });
const foreign = ({ towns }) => towns.filter(({ owner }) => owner !== 0);

const swapping = (ticks, pathAt) =>
  every(ticks, ({ gaps }, turn) => {
    const [from, to] = pathAt(openPaths(gaps), turn);
    return [{ type: 'swap', from, to }];
  });

const LAZY = {
  recoil: {
    'left and right by turns': aiming('fan', 60, (turn) => 90 + 180 * turn),
    'round a square': aiming('rapid', 90, (turn) => 90 * turn),
    'a slow sweep': aiming('fan', 6, (turn) => 4 * turn),
    'corner to corner': aiming('heavy', 400, (turn) => 60 + 180 * turn),
    'a wild shake': aiming('rapid', 6, (turn) => 137 * turn),
  },
  boxes: {
    'Ranged in the middle': buying(
      () => 'ranged',
      () => ({ x: 600, y: 300 }),
    ),
    'Regular in the middle': buying(
      () => 'regular',
      () => ({ x: 600, y: 300 }),
    ),
    'Ranged in the very corner': buying(
      () => 'ranged',
      () => ({ x: 0, y: 0 }),
    ),
    'a new kind at each pay': buying(
      (turn) => KINDS[Math.floor(turn / 40) % 3],
      () => ({ x: 300, y: 300 }),
    ),
    'Ranged along an edge': buying(
      () => 'ranged',
      (turn) => ({ x: (turn * 20) % 1200, y: 0 }),
    ),
  },
  island: {
    'all at a rival’s home': marching(
      120,
      (own) => own[0],
      ({ map }) => map.homes[1],
    ),
    'all at the first town that is not ours': marching(
      90,
      (own) => own[0],
      (state) => foreign(state)[0]?.id ?? 0,
    ),
    'all at the emptiest town': marching(
      90,
      (own) => own.at(-1),
      (state) => foreign(state).sort((a, b) => a.cards.length - b.cards.length)[0]?.id ?? 0,
    ),
    'each town in turn': marching(
      60,
      (own, turn) => own[turn % own.length],
      ({ towns }, turn) => turn % towns.length,
    ),
    'full loads from home': marching(
      900,
      (own) => own[0],
      (state) => foreign(state).at(-1)?.id ?? 0,
    ),
  },
  banana: {
    'round the outer ring': swapping(12, (paths, turn) => paths[48 + (turn % 12)]),
    'round the inner ring': swapping(20, (paths, turn) => paths[turn % 12]),
    'every path in turn': swapping(12, (paths, turn) => paths[turn % paths.length]),
    'along the spokes': swapping(30, (paths, turn) => paths[60 + ((turn * 13) % 48)]),
    'in strides': swapping(45, (paths, turn) => paths[(turn * 37) % paths.length]),
  },
};

describe.each(Object.keys(LAZY))('%s', (id) => {
  const { marks } = MEDAL_SETS.find(({ game }) => game === id);
  test.each(Object.keys(LAZY[id]))('%s never earns silver', (name) => {
    const scores = SEEDS.map((seed) => play(games[id], {}, { create: () => LAZY[id][name] }, seed).score);
    console.log(`${id}, ${name}: median ${median(scores)}, best ${Math.max(...scores)}, silver ${marks[1]}`);
    expect(Math.max(...scores)).toBeLessThan(marks[1]);
  });
});
