import fc from 'fast-check';
import { expect } from 'vitest';
import { findRoom } from '@/game/boxes/placing';
import { draw, run, world } from './world';

const place = fc.record({ x: fc.integer({ min: 0, max: 1200 }), y: fc.integer({ min: 0, max: 600 }) });
const side = fc.oneof(fc.constant(30), fc.integer({ min: 30, max: 330 }));
const areas = fc.array(fc.tuple(place, side, side), { minLength: 4, maxLength: 16, size: 'max' });
const mover = fc.constantFrom('regular', 'armored', 'ranged');

const drawing =
  (kind) =>
  ([{ x, y }, width, height]) =>
    draw(kind, x, y, Math.min(1200, x + width), Math.min(600, y + height));
const isIn = ({ left, top, right, bottom }, x, y, margin) =>
  x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;

/** Whether a box fits all the way from one place to another, by a search that shares nothing with the game's. */
function isReachable(blocks, from, to) {
  const keyOf = ({ x, y }) => Math.floor(x / 15) * 100 + Math.floor(y / 15);
  const seen = new Set([keyOf(from)]);
  for (const key of seen) {
    for (const next of [key - 1, key + 1, key - 100, key + 100]) {
      const x = Math.floor(next / 100) * 15 + 7.5;
      const y = (next % 100) * 15 + 7.5;
      if (x > 0 && x < 1200 && y > 0 && y < 600 && !blocks.some((block) => isIn(block, x, y, 5)))
        seen.add(next);
    }
  }
  return seen.has(keyOf(to));
}

export const PROPERTIES = {
  'no box is ever in a block or passes through one, in a crowd, with teleports and blocks drawn on it':
    fc.property(areas, fc.nat(), fc.boolean(), (blocks, seed, isEmpire) => {
      const computers = { red: 'computer', yellow: 'computer', purple: 'computer', blue: 'computer' };
      const { state, events, send, wait } = world(
        { ...computers, ...(isEmpire && { mode: 'standard', bases: 48 }) },
        seed,
      );
      const faults = [];
      const check = () => {
        if (state.clock % 6 !== 0) return;
        for (const { x, y, lastX, lastY, size } of state.boxes) {
          for (const block of state.obstacles.block) {
            const hasCrossed = [0.25, 0.5, 0.75].some((share) =>
              isIn(block, lastX + (x - lastX) * share, lastY + (y - lastY) * share, -5),
            );
            if (hasCrossed || isIn(block, x, y, size / 2)) faults.push({ x, y, block });
          }
        }
        events.length = 0;
      };
      for (const block of blocks) {
        send(run(false), drawing('block')(block), run(true));
        wait(2, check);
      }
      expect(faults).toEqual([]);
    }),

  'no box sticks on a corner: each of a squad reaches any enemy that it can': fc.property(
    areas,
    place,
    place,
    mover,
    fc.integer({ min: 1, max: 6 }),
    (blocks, from, to, kind, count) => {
      const { state, put, send, wait } = world();
      send(run(false), ...blocks.map(drawing('block')), run(true));
      const goal = findRoom(state, 'wall', to);
      fc.pre(goal !== undefined);
      Object.assign(put(1, 'wall', goal.x, goal.y), { health: 1e9 });
      const squad = [];
      for (let left = count; left > 0; left--) {
        const start = findRoom(state, kind, from);
        if (start && isReachable(state.obstacles.block, start, goal))
          squad.push(put(0, kind, start.x, start.y));
      }
      fc.pre(squad.length > 0);
      const late = () => squad.filter(({ readyAt }) => readyAt === 0);
      // A box that has struck makes way, so that one in a narrow gap holds nobody up.
      const retire = () => (state.boxes = state.boxes.filter(({ readyAt }) => readyAt === 0));
      for (let second = 0; second < 150 && late().length > 0; second++) {
        wait(1);
        retire();
      }
      expect(late()).toEqual([]);
    },
  ),

  'a box has a quarter of its speed on a patch, and all of it from its first step off': fc.property(
    areas,
    place,
    mover,
    (patches, { y }, kind) => {
      const { state, put, send, wait } = world();
      send(run(false), ...patches.map(drawing('slow')), run(true));
      const box = put(0, kind, 5, Math.max(5, Math.min(595, y)));
      put(1, 'wall', 1185, 300);
      wait(0.4);
      const stride = { regular: 5.5, armored: 2.2, ranged: 3.5 }[kind];
      while (box.x < 850) {
        const from = { x: box.x, y: box.y };
        wait(0.1);
        const isSlowed = state.obstacles.slow.some((patch) => isIn(patch, from.x, from.y, 0));
        expect(Math.hypot(box.x - from.x, box.y - from.y)).toBeCloseTo(isSlowed ? stride / 4 : stride);
      }
    },
  ),
};
