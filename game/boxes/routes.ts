import type { Point } from '../engine/math';
import { isClear } from './geometry';
import { FIELD, SQUARE } from './measures';
import type { Box, Rectangle, Target } from './state';

/** The map has a closed border one square wide, so that no step needs a bounds check. */
const COLUMNS = FIELD.width / SQUARE + 2;
const ROWS = FIELD.height / SQUARE + 2;
const OPEN = -1;
const CLOSED = -2;
/** Squares of the route that a box looks along for a short cut. */
const LOOK_AHEAD = 6;

// Scratch space, never part of a state. For each square: the next on the way to a foe, and that foe's index.
const onward = new Int16Array(COLUMNS * ROWS);
const leadsTo = new Int16Array(COLUMNS * ROWS);
const queue = new Int16Array(COLUMNS * ROWS);

function squareOf(x: number, y: number): number {
  return (Math.floor(y / SQUARE) + 1) * COLUMNS + Math.floor(x / SQUARE) + 1;
}

function middleOf(square: number): Point {
  return { x: ((square % COLUMNS) - 0.5) * SQUARE, y: (Math.floor(square / COLUMNS) - 0.5) * SQUARE };
}

function mark({ left, top, right, bottom }: Rectangle, value: number): void {
  for (let y = top; y < bottom; y += SQUARE) onward.fill(value, squareOf(left, y), squareOf(right, y));
}

/** The map with no route on it, and the blocks that it is of. */
const unflooded = new Int16Array(COLUMNS * ROWS);
let mapped: readonly Rectangle[] | undefined;

function clearMap(blocks: readonly Rectangle[]): void {
  if (mapped?.length === blocks.length && mapped.every((block, at) => block === blocks[at]))
    return onward.set(unflooded);
  onward.fill(CLOSED);
  mark({ left: 0, top: 0, right: FIELD.width, bottom: FIELD.height }, OPEN);
  for (const block of blocks) mark(block, CLOSED);
  unflooded.set(onward);
  mapped = [...blocks];
}

/** Gives the queue's new length. */
function reach(square: number, from: number, foe: number, length: number): number {
  if (onward[square] !== OPEN) return length;
  onward[square] = from;
  leadsTo[square] = foe;
  queue[length] = square;
  return length + 1;
}

/** Floods the field outward from every foe at once, which serves a whole army for the price of one search. */
function flood(blocks: readonly Rectangle[], foes: readonly Target[]): void {
  clearMap(blocks);
  let length = 0;
  for (let foe = 0; foe < foes.length; foe++) {
    const { x, y } = foes[foe] as Target;
    const square = squareOf(x, y);
    length = reach(square, square, foe, length);
  }
  for (let head = 0; head < length; head++) {
    const square = queue[head] as number;
    const foe = leadsTo[square] as number;
    length = reach(square - 1, square, foe, length);
    length = reach(square + 1, square, foe, length);
    length = reach(square - COLUMNS, square, foe, length);
    length = reach(square + COLUMNS, square, foe, length);
  }
}

/** The foe that is the shortest walk from a box, and where to head first. Nothing, if blocks shut it in. */
export type Router = (box: Box) => { foe: Target; detour: Point } | undefined;

/** Good until the next router is made. */
export function createRouter(blocks: readonly Rectangle[], foes: readonly Target[]): Router {
  flood(blocks, foes);
  return (box) => {
    const start = squareOf(box.x, box.y);
    if ((onward[start] as number) < 0) return undefined;
    let square = onward[start] as number;
    let detour = middleOf(square);
    for (let ahead = 1; ahead < LOOK_AHEAD; ahead++) {
      square = onward[square] as number;
      const further = middleOf(square);
      if (!isClear(blocks, box, further, box.size / 2)) break;
      detour = further;
    }
    return { foe: foes[leadsTo[start] as number] as Target, detour };
  };
}
