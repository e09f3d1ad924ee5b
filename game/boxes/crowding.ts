import { clamp, cos, sin } from '../engine/math';
import { FIELD } from './measures';
import type { Box, State } from './state';
import { shove } from './walking';

/** Centres nearer than this push each other apart. It is also the side of a cell. */
const ELBOW_ROOM = 13;
const MAX_PUSH = 6;
/**
 * Only so many boxes in a cell push others, which is why this is not the engine's grid: blocks drawn on an army
 * can heap it in a corner, where every box would otherwise meet every other on every beat.
 */
const PUSHERS = 3;

/** Empty cells on every side, so that no look at a neighbour needs a bounds check. */
const BORDER = 2;
const COLUMNS = Math.ceil(FIELD.width / ELBOW_ROOM) + 2 * BORDER;
const ROWS = Math.ceil(FIELD.height / ELBOW_ROOM) + 2 * BORDER;

// Scratch space, never part of a state. For each cell: how many pushers it has, and their indices and places.
const counts = new Uint8Array(COLUMNS * ROWS);
const pushers = new Int16Array(COLUMNS * ROWS * PUSHERS);
const xs = new Float64Array(pushers.length);
const ys = new Float64Array(pushers.length);

function cellOf({ x, y }: Box): number {
  return (Math.floor(y / ELBOW_ROOM) + BORDER) * COLUMNS + Math.floor(x / ELBOW_ROOM) + BORDER;
}

/** Steps to the cells that a wall reaches into. */
const ROUND_A_WALL = [-2, -1, 0, 1, 2].flatMap((row, _, line) =>
  line.map((column) => row * COLUMNS + column),
);

function sortIntoCells(boxes: readonly Box[]): void {
  counts.fill(0);
  boxes.forEach((box, index) => {
    const cell = cellOf(box);
    const count = counts[cell] as number;
    if (box.kind === 'wall' || count === PUSHERS) return;
    const slot = cell * PUSHERS + count;
    counts[cell] = count + 1;
    pushers[slot] = index;
    xs[slot] = box.x;
    ys[slot] = box.y;
  });
}

const ASIDE_X = Float64Array.from({ length: 360 }, (_, degrees) => MAX_PUSH * cos(degrees));
const ASIDE_Y = Float64Array.from({ length: 360 }, (_, degrees) => MAX_PUSH * sin(degrees));

/** For a box that has no line to be pushed along: it leaves at an angle of its own. */
function stepAside(state: State, box: Box): void {
  const degrees = (137 * box.id) % 360;
  shove(state, box, ASIDE_X[degrees] as number, ASIDE_Y[degrees] as number);
}

function makeRoom(state: State, box: Box, index: number): void {
  const { x, y } = box;
  const home = cellOf(box);
  const end = home * PUSHERS + (counts[home] as number);
  let own = home * PUSHERS;
  while (own < end && pushers[own] !== index) own++;
  if (own === end) return stepAside(state, box);
  let pushX = 0;
  let pushY = 0;
  for (let row = home - COLUMNS; row <= home + COLUMNS; row += COLUMNS) {
    for (let cell = row - 1; cell <= row + 1; cell++) {
      for (let slot = cell * PUSHERS + (counts[cell] as number) - 1; slot >= cell * PUSHERS; slot--) {
        const dx = x - (xs[slot] as number);
        const dy = y - (ys[slot] as number);
        const square = dx * dx + dy * dy;
        if (square >= ELBOW_ROOM * ELBOW_ROOM || slot === own) continue;
        if (square === 0) return stepAside(state, box);
        const push = (ELBOW_ROOM / Math.sqrt(square) - 1) / 2;
        pushX += push * dx;
        pushY += push * dy;
      }
    }
  }
  if (!pushX && !pushY) return;
  shove(state, box, clamp(pushX, -MAX_PUSH, MAX_PUSH), clamp(pushY, -MAX_PUSH, MAX_PUSH));
  xs[own] = box.x;
  ys[own] = box.y;
}

/** A wall lets its own side through, so that nobody can wall their army in. */
function repel(state: State, wall: Box): void {
  const home = cellOf(wall);
  for (const step of ROUND_A_WALL) {
    const cell = home + step;
    for (let at = (counts[cell] as number) - 1; at >= 0; at--) {
      const box = state.boxes[pushers[cell * PUSHERS + at] as number] as Box;
      const dx = box.x - wall.x;
      const dy = box.y - wall.y;
      const depth = (wall.size + box.size) / 2 - Math.max(Math.abs(dx), Math.abs(dy));
      if (depth <= 0 || box.seat === wall.seat) continue;
      if (Math.abs(dx) > Math.abs(dy)) shove(state, box, dx < 0 ? -depth : depth, 0);
      else shove(state, box, 0, dy < 0 ? -depth : depth);
    }
  }
}

export function spreadOut(state: State): void {
  sortIntoCells(state.boxes);
  state.boxes.forEach((box, index) => {
    if (box.kind !== 'wall') makeRoom(state, box, index);
  });
  for (const box of state.boxes) if (box.kind === 'wall') repel(state, box);
}
