// Where a shot would go, as a player judges it: everything is taken to keep moving as it is. It ignores homing.
import { cos, type Point, sin } from '../engine/math';
import { matches } from './atoms';
import { muzzleOf } from './gun';
import { FIELD, RADIUS, SHOT_SPEED } from './measures';
import type { Atom, Body, Molecule, State } from './state';

export interface Forecast {
  /** The straight stretches of its flight. */
  legs: [from: Point, to: Point][];
  /** What ends it, if anything does before the top or its last wall. */
  target?: Body;
  molecule?: Molecule;
  isHit: boolean;
}

interface Obstacle {
  body: Body;
  molecule?: Molecule;
  reach: number;
  isHit: boolean;
}

export function isSeen({ tuning }: State, body: Point): boolean {
  return body.y > tuning.fogDepth;
}

/** All that can be seen to end the flight of an atom or, with null, of a powerup. */
export function obstaclesFor(state: State, atom: Atom | null): Obstacle[] {
  const { tuning, boss } = state;
  const radius = atom ? tuning.atomRadius : RADIUS.powerup;
  const pierces = !atom || atom.shields.includes('eta');
  const all: Obstacle[] = [
    ...state.molecules.map((body) => ({
      body,
      molecule: body,
      reach: tuning.moleculeRadius + radius,
      isHit: atom !== null && matches(atom, body.element),
    })),
    ...state.blockers.map((body) => ({ body, reach: RADIUS.blocker + radius, isHit: !atom })),
  ].filter(({ body }) => isSeen(state, body));
  // A boss's lights show through fog.
  for (const body of boss?.parts ?? []) {
    const isHit =
      body.hits > 0 &&
      (atom ? body.armour === 0 && matches(atom, boss?.element ?? 'alpha') : body.armour > 0);
    if (!body.isWrecked) all.push({ body, reach: body.radius + radius, isHit });
  }
  return all.filter(({ isHit }) => isHit || !pierces);
}

/** The ticks until a shot that leaves `from`, `delay` ticks from now, touches an obstacle. */
function ticksToTouch(from: Point, vx: number, vy: number, delay: number, { body, reach }: Obstacle): number {
  const dx = body.x + (body.x - body.lastX) * delay - from.x;
  const dy = body.y + (body.y - body.lastY) * delay - from.y;
  const ux = vx - (body.x - body.lastX);
  const uy = vy - (body.y - body.lastY);
  const closing = dx * ux + dy * uy;
  const gap = dx * dx + dy * dy - reach * reach;
  if (gap <= 0) return 0;
  const square = closing * closing - (ux * ux + uy * uy) * gap;
  return closing <= 0 || square < 0 ? Infinity : (closing - Math.sqrt(square)) / (ux * ux + uy * uy);
}

/** Follows a shot from a shooter at `x`, through as many as `banks` walls. */
export function forecast(
  state: State,
  obstacles: readonly Obstacle[],
  x: number,
  degrees: number,
  banks: number,
): Forecast {
  const legs: Forecast['legs'] = [];
  const vy = 0 - cos(degrees) * SHOT_SPEED;
  let vx = sin(degrees) * SHOT_SPEED;
  let from = muzzleOf(x, degrees);
  for (let delay = 0; legs.length <= banks;) {
    const toTop = from.y / -vy;
    let ticks = Math.min(toTop, vx === 0 ? Infinity : ((vx > 0 ? FIELD.width : 0) - from.x) / vx);
    let first: Obstacle | undefined;
    for (const obstacle of obstacles) {
      const toTouch = ticksToTouch(from, vx, vy, delay, obstacle);
      if (toTouch >= ticks) continue;
      ticks = toTouch;
      first = obstacle;
    }
    const to = { x: from.x + vx * ticks, y: from.y + vy * ticks };
    legs.push([from, to]);
    if (first) return { legs, target: first.body, molecule: first.molecule, isHit: first.isHit };
    if (ticks === toTop) break;
    delay += ticks;
    from = state.tuning.wrapsWalls ? { x: FIELD.width - to.x, y: to.y } : to;
    if (!state.tuning.wrapsWalls) vx = -vx;
  }
  return { legs, isHit: false };
}
