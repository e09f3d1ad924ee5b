import { clamp, cos, type Point, sin } from '../engine/math';
import { dealAtom } from './atoms';
import { isUnder } from './attacks';
import type { Emit, Objection } from './commands';
import { FIELD, RELOAD_TICKS, SHOOTER, SHOT_SPEED } from './measures';
import type { Atom, Shot, State } from './state';

/** Degrees between the atoms of a Theta shot. */
const SPLIT_DEGREES = 9;

export function moveShooter({ shooter, tuning }: State): void {
  shooter.lastX = shooter.x;
  shooter.x = clamp(
    shooter.x + shooter.direction * tuning.shooterSpeed,
    SHOOTER.halfWidth,
    FIELD.width - SHOOTER.halfWidth,
  );
}

/** Where a shot starts. A muzzle that pokes through a wall fires from the wall. */
export function muzzleOf(x: number, degrees: number): Point {
  return {
    x: clamp(x + sin(degrees) * SHOOTER.barrel, 1, FIELD.width - 1),
    y: SHOOTER.y - cos(degrees) * SHOOTER.barrel,
  };
}

export function newShot(
  state: State,
  atom: Atom | null,
  { x, y }: Point,
  vx: number,
  vy: number,
  volley: number,
): Shot {
  return {
    id: state.nextId++,
    x,
    y,
    lastX: x,
    lastY: y,
    gone: false,
    atom,
    vx,
    vy,
    banks: 0,
    bored: null,
    marks: null,
    volley,
    hasVolleyHit: false,
  };
}

/** The degrees off the aim at which an atom leaves: one way, or with Theta several. */
function spreadOf({ tuning }: State, atom: Atom | null): number[] {
  const count = atom?.shields.includes('theta') ? tuning.splits : 1;
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * SPLIT_DEGREES);
}

/** Puts what is on the gun into the air, as a new volley. */
export function launch(state: State): void {
  const { shooter, isPowerupLoaded, loaded } = state;
  const atom = isPowerupLoaded ? null : loaded;
  const volley = ++state.tally.shots;
  const muzzle = muzzleOf(shooter.x, shooter.aim);
  for (const offset of spreadOf(state, atom)) {
    const degrees = clamp(shooter.aim + offset, -85, 85);
    const own = atom && offset !== 0 ? { ...atom, isFragment: true as const } : atom;
    state.shots.push(
      newShot(state, own, muzzle, sin(degrees) * SHOT_SPEED, 0 - cos(degrees) * SHOT_SPEED, volley),
    );
  }
}

export function fire(state: State, emit: Emit): Objection {
  const { shooter, tick, isPowerupLoaded, loaded, next } = state;
  if (isUnder(state, 'jam')) return 'The gun is jammed.';
  if (tick < shooter.readyAt) return 'The gun is reloading.';
  if (state.shotsLeft === 0) return 'There are no shots left.';
  launch(state);
  shooter.firedAt = tick;
  shooter.readyAt = tick + RELOAD_TICKS;
  if (state.shotsLeft !== null) state.shotsLeft--;
  if (isPowerupLoaded) {
    state.isPowerupLoaded = false;
    state.heldPowerups--;
  } else {
    state.loaded = next;
    state.next = dealAtom(state, [loaded, next]);
  }
  emit({ type: 'fired', isPowerup: isPowerupLoaded });
}
