import { clamp, cos, type Point, sin } from '../../engine/math';
import { hasteOf } from '../attacks';
import { shipOf } from '../boss/ships';
import { CELL, seconds } from '../measures';
import type { Body, Cell, Lattice, State } from '../state';
import type { Place } from './picture';

/** A lattice comes down from above the field for this long. */
export const HANGING_TICKS = seconds(0.9);
const ENTRY_HEIGHT = 800;
/** The most that it drops in a tick, of what it owes. */
const DROP_SPEED = 5;

/** Where a place is from its lattice's pivot, before that is turned. */
export function offsetOf({ pivot }: Lattice, { across, down }: Place): Point {
  return { x: ((across - pivot.across) * CELL.width) / 2, y: (down - pivot.down) * CELL.height };
}

export function pointOf(lattice: Lattice, place: Place): Point {
  const { x, y } = offsetOf(lattice, place);
  const [sine, cosine] = [sin(lattice.angle), cos(lattice.angle)];
  return { x: lattice.x + x * cosine - y * sine, y: lattice.y + x * sine + y * cosine };
}

export function poseLattice({ tick, boss }: State, lattice: Lattice): void {
  const { home, motion, part, hungAt } = lattice;
  const wearer = part === null ? undefined : boss?.parts[part];
  const cycle = (360 * (tick - hungAt)) / seconds(motion.seconds);
  const sway = motion.kind === 'swing' || motion.kind === 'slide' ? motion.reach * sin(cycle) : 0;
  const toGo = Math.max(0, 1 - (tick - hungAt) / HANGING_TICKS);
  lattice.lastX = lattice.x;
  lattice.lastY = lattice.y;
  lattice.lastAngle = lattice.angle;
  lattice.x = wearer ? wearer.x : home.x + (motion.kind === 'slide' ? sway : 0);
  lattice.y = wearer ? wearer.y : home.y - ENTRY_HEIGHT * toGo * toGo * toGo;
  lattice.angle =
    motion.kind === 'turn' ? cycle * Math.sign(motion.reach) : motion.kind === 'swing' ? sway : 0;
  if (boss && part === 0) lattice.angle += shipOf(boss).spin * boss.clock;
}

function carry(lattices: readonly Lattice[], bodies: readonly (Body & { cell: Cell | null })[]): void {
  let turned = 0;
  let sine = 0;
  let cosine = 1;
  for (const body of bodies) {
    if (!body.cell) continue;
    const { x, y, angle, pivot } = lattices[body.cell.lattice] as Lattice;
    // A lattice's molecules mostly follow one another, so these are seldom worked out.
    if (angle !== turned) {
      turned = angle;
      sine = sin(angle);
      cosine = cos(angle);
    }
    const right = ((body.cell.across - pivot.across) * CELL.width) / 2;
    const down = (body.cell.down - pivot.down) * CELL.height;
    body.lastX = body.x;
    body.lastY = body.y;
    body.x = x + right * cosine - down * sine;
    body.y = y + right * sine + down * cosine;
  }
}

export function moveLattices(state: State): void {
  const haste = state.tick < state.frozenUntil ? 0 : hasteOf(state);
  for (const lattice of state.lattices) {
    const dropped = clamp(lattice.owed, -DROP_SPEED, DROP_SPEED);
    lattice.owed -= dropped;
    if (!lattice.isFixed) lattice.home.y += haste * lattice.sink + dropped;
    poseLattice(state, lattice);
  }
  carry(state.lattices, state.molecules);
  carry(state.lattices, state.anchors);
}

/** What a shot costs that makes no good cut. */
export function joltLattices({ lattices }: State): void {
  for (const lattice of lattices) lattice.owed += lattice.jolt;
}
