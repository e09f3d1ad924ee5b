import { Grid } from '../engine/grid';
import { clamp, cos, sin } from '../engine/math';
import { FIELD } from './measures';
import type { Box, State } from './state';
import { shove } from './walking';

/** Centres nearer than this push each other apart. */
const ELBOW_ROOM = 13;
const MAX_PUSH = 6;

const grid = new Grid<Box>(FIELD.width, FIELD.height, 2 * ELBOW_ROOM);

function makeRoom(state: State, box: Box): void {
  let pushX = 0;
  let pushY = 0;
  grid.near(box, ELBOW_ROOM, (other) => {
    const dx = box.x - other.x;
    const dy = box.y - other.y;
    const square = dx * dx + dy * dy;
    if (square >= ELBOW_ROOM * ELBOW_ROOM || other === box) return;
    const apart = Math.sqrt(square);
    const push = (ELBOW_ROOM - apart) / 2;
    // Two on the very same spot have no line between them, so each leaves at an angle of its own.
    pushX += push * (apart > 0 ? dx / apart : cos(137 * box.id));
    pushY += push * (apart > 0 ? dy / apart : sin(137 * box.id));
  });
  if (pushX || pushY) shove(state, box, clamp(pushX, -MAX_PUSH, MAX_PUSH), clamp(pushY, -MAX_PUSH, MAX_PUSH));
}

/** A wall lets its own side through, so that nobody can wall their army in. */
function repel(state: State, wall: Box): void {
  grid.near(wall, wall.size, (box) => {
    const [dx, dy] = [box.x - wall.x, box.y - wall.y];
    const depth = (wall.size + box.size) / 2 - Math.max(Math.abs(dx), Math.abs(dy));
    if (depth <= 0 || box.seat === wall.seat) return;
    if (Math.abs(dx) > Math.abs(dy)) shove(state, box, dx < 0 ? -depth : depth, 0);
    else shove(state, box, 0, dy < 0 ? -depth : depth);
  });
}

export function spreadOut(state: State): void {
  const movers = state.boxes.filter(({ kind }) => kind !== 'wall');
  grid.fill(movers);
  for (const box of movers) makeRoom(state, box);
  for (const box of state.boxes) if (box.kind === 'wall') repel(state, box);
}
