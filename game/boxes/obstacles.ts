import { sweep } from '../engine/lists';
import { distance, type Point } from '../engine/math';
import type { Emit, Objection } from './commands';
import { jump } from './cursors';
import { blockOver, centreOf, covers } from './geometry';
import { TRAITS } from './kinds';
import { BEATS_PER_SECOND, FIELD, SQUARE } from './measures';
import {
  type Box,
  type Obstacle,
  OBSTACLE_KINDS,
  type ObstacleKind,
  type Rectangle,
  type State,
} from './state';

const LEAST_SIDE = 30;
/** Of each kind at once. */
const MAX_OBSTACLES = 16;
/** The most drawing attempts in a match. Refused ones count too, since checking one against a crowd is costly. */
const MAX_STROKES = 500;
/** A box this near a block is touching it. */
const TOUCH = 3;

function span(from: number, to: number, extent: number): [number, number] {
  const snap = (value: number): number => Math.round(value / SQUARE) * SQUARE;
  const length = Math.max(LEAST_SIDE, Math.abs(snap(to) - snap(from)));
  const start = Math.max(0, Math.min(extent - length, to < from ? snap(from) - length : snap(from)));
  return [start, start + length];
}

/** What a drag draws: snapped to the mat, grown to the least size and kept on the field. */
export function areaOfDrag(from: Point, to: Point): Rectangle {
  const [left, right] = span(from.x, to.x, FIELD.width);
  const [top, bottom] = span(from.y, to.y, FIELD.height);
  return { left, top, right, bottom };
}

export function fullHealthOf({ left, top, right, bottom }: Rectangle): number {
  return ((right - left) * (bottom - top)) / 5;
}

/** The nearest free place beside a new block, for a box that it would cover. */
function wayOut(state: State, area: Rectangle, box: Box): Point | undefined {
  const { x, y } = box;
  const half = box.size / 2;
  const sides = [
    { x: area.left - half, y },
    { x: area.right + half, y },
    { x, y: area.top - half },
    { x, y: area.bottom + half },
  ];
  return sides
    .filter((side) => side.x >= half && side.x <= FIELD.width - half)
    .filter((side) => side.y >= half && side.y <= FIELD.height - half)
    .filter((side) => blockOver(state.obstacles.block, side.x, side.y, half) < 0)
    .sort((a, b) => distance(a, box) - distance(b, box))[0];
}

function clearGround(state: State, area: Rectangle): Objection {
  const moves: [Box, Point][] = [];
  for (const box of state.boxes) {
    if (!covers(area, box.x, box.y, box.size / 2)) continue;
    if (box.kind === 'wall') return 'A wall is in the way.';
    const place = wayOut(state, area, box);
    if (!place) return 'The boxes there have nowhere to go.';
    moves.push([box, place]);
  }
  for (const [box, place] of moves) jump(box, place);
}

export function draw(state: State, kind: ObstacleKind, area: Rectangle, emit: Emit): Objection {
  if (state.strokes >= MAX_STROKES) return `A match allows ${MAX_STROKES} drawings.`;
  state.strokes++;
  if (state.obstacles[kind].length >= MAX_OBSTACLES)
    return `The field holds ${MAX_OBSTACLES} of these. Delete one first.`;
  const objection = kind === 'block' ? clearGround(state, area) : undefined;
  if (objection) return objection;
  // Spelt out, since a spread makes an object whose fields are slower to read, and every box reads them.
  const { left, top, right, bottom } = area;
  const health = state.running ? fullHealthOf(area) : null;
  state.obstacles[kind].push({ id: state.drawn++, kind, left, top, right, bottom, health, gone: false });
  emit({ type: 'drawn', kind, ...centreOf(area) });
}

/** The one on top: blocks lie over patches, and the newer over the older. */
export function obstacleAt({ obstacles }: State, { x, y }: Point): Obstacle | undefined {
  return [...obstacles.slow, ...obstacles.block].findLast((each) => covers(each, x, y, 1));
}

export function erase(state: State, point: Point, emit: Emit): Objection {
  const obstacle = obstacleAt(state, point);
  if (!obstacle) return 'There is no obstacle here to delete.';
  obstacle.gone = true;
  sweep(state.obstacles[obstacle.kind]);
  emit({ type: 'erased', kind: obstacle.kind, ...centreOf(obstacle) });
}

/** Each box that touches a destructible block, or stands on such a patch, does its damage every second. */
export function wearObstacles(state: State, emit: Emit): void {
  for (const kind of OBSTACLE_KINDS) {
    const margin = kind === 'block' ? TRAITS.regular.size / 2 + TOUCH : 0;
    for (const obstacle of state.obstacles[kind]) {
      if (obstacle.health === null) continue;
      for (const box of state.boxes) {
        if (covers(obstacle, box.x, box.y, margin) && state.beat >= box.arrivesAt)
          obstacle.health -= TRAITS[box.kind].damage / BEATS_PER_SECOND;
      }
      obstacle.gone = obstacle.health <= 0;
      if (obstacle.gone) emit({ type: 'crumbled', kind, ...centreOf(obstacle) });
    }
    sweep(state.obstacles[kind]);
  }
}
