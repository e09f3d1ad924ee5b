// Where a shot would go, as a player judges it at a glance: everything is taken to keep moving as it is.
import { cos, sin } from '../engine/math';
import { isBuried, matches, matchesElement } from './atoms';
import { muzzleOf } from './gun';
import { FIELD, GROUND, RADIUS, SHOT_SPEED } from './measures';
import type { Atom, Body, Molecule, Part, State } from './state';

export interface Obstacle {
  id: number;
  kind: 'molecule' | 'blocker' | 'anchor' | 'part';
  body: Body;
  x: number;
  y: number;
  /** A tick. */
  vx: number;
  vy: number;
  /** How near a shot's centre must come. */
  reach: number;
}

export function isSeen({ tuning }: State, body: { y: number }): boolean {
  return body.y > tuning.fogDepth;
}

/** All that can be seen in an atom's way. What is buried is left out where no plain shot could reach it. */
export function obstaclesOf(state: State, seesBuried: boolean = false): Obstacle[] {
  const { tuning, boss, lattices } = state;
  const all: Obstacle[] = [];
  const add = (kind: Obstacle['kind'], body: Body, radius: number): void => {
    const { id, x, y } = body;
    // A boss's lights show through fog.
    if (kind === 'part' || isSeen(state, body))
      all.push({
        id,
        kind,
        body,
        x,
        y,
        vx: x - body.lastX,
        vy: y - body.lastY,
        reach: radius + tuning.atomRadius,
      });
  };
  const bores = tuning.bore + tuning.bankBore > 0;
  for (const each of state.molecules)
    if (bores || seesBuried || !isBuried(each)) add('molecule', each, tuning.moleculeRadius);
  for (const each of state.blockers) add('blocker', each, RADIUS.blocker);
  for (const each of state.anchors)
    if (lattices[each.cell.lattice]?.part === null) add('anchor', each, RADIUS.anchor);
  for (const each of boss?.parts ?? []) if (!each.isWrecked) add('part', each, each.radius);
  return all;
}

/** Whether an atom or, with null, a powerup has an effect on an obstacle. */
export function isTarget({ boss }: State, atom: Atom | null, { kind, body }: Obstacle): boolean {
  if (kind === 'molecule') return atom !== null && matches(atom, body as Molecule);
  if (kind !== 'part') return atom === null;
  const { hits, armour } = body as Part;
  return hits > 0 && (!atom || (armour === 0 && matchesElement(atom, boss?.element ?? 'alpha')));
}

export interface Forecast {
  /** What the shot meets first, and then whatever else lies within its bore. */
  met: Obstacle[];
  banks: number;
}

/** The ticks until a shot that leaves a place, `delay` ticks from now, touches an obstacle. */
function ticksToTouch(
  x: number,
  y: number,
  vx: number,
  vy: number,
  delay: number,
  obstacle: Obstacle,
): number {
  const dx = obstacle.x + obstacle.vx * delay - x;
  const dy = obstacle.y + obstacle.vy * delay - y;
  const ux = vx - obstacle.vx;
  const uy = vy - obstacle.vy;
  const closing = dx * ux + dy * uy;
  const gap = dx * dx + dy * dy - obstacle.reach * obstacle.reach;
  if (gap <= 0) return 0;
  const square = closing * closing - (ux * ux + uy * uy) * gap;
  return closing <= 0 || square < 0 ? Infinity : (closing - Math.sqrt(square)) / (ux * ux + uy * uy);
}

/** Follows a shot from a shooter at `from`, through as many as `mostBanks` walls. */
export function forecast(
  { tuning }: State,
  obstacles: readonly Obstacle[],
  from: number,
  degrees: number,
  mostBanks: number,
): Forecast {
  let vy = 0 - cos(degrees) * SHOT_SPEED;
  let vx = sin(degrees) * SHOT_SPEED;
  let { x, y } = muzzleOf(from, degrees);
  for (let banks = 0, delay = 0; banks <= Math.min(mostBanks, tuning.maxBanks); banks++) {
    const toEnd = ((vy < 0 ? 0 : GROUND) - y) / vy;
    const ticks = Math.min(toEnd, vx === 0 ? Infinity : ((vx > 0 ? FIELD.width : 0) - x) / vx);
    const touched: [ticks: number, obstacle: Obstacle][] = [];
    for (const obstacle of obstacles) {
      const toTouch = ticksToTouch(x, y, vx, vy, delay, obstacle);
      if (toTouch < ticks) touched.push([toTouch, obstacle]);
    }
    if (touched.length > 0) {
      touched.sort((a, b) => a[0] - b[0]);
      const until = (touched[0]?.[0] ?? 0) + (tuning.bore + (banks > 0 ? tuning.bankBore : 0)) / SHOT_SPEED;
      return { met: touched.filter(([at]) => at <= until).map(([, obstacle]) => obstacle), banks };
    }
    if (ticks === toEnd && (vy > 0 || !tuning.ceilingBanks)) break;
    delay += ticks;
    x += vx * ticks;
    y += vy * ticks;
    if (ticks === toEnd) vy = -vy;
    else if (tuning.wrapsWalls) x = FIELD.width - x;
    else vx = -vx;
  }
  return { met: [], banks: 0 };
}

/** What an atom would hit, if anything. It bores through molecules only. */
export function targetOf(state: State, atom: Atom | null, { met }: Forecast): Obstacle | undefined {
  const end = met.find((each) => each.kind !== 'molecule' || isTarget(state, atom, each));
  return end && isTarget(state, atom, end) ? end : undefined;
}
