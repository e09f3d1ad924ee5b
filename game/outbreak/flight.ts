// How shots fly and bank. What they do when they meet something is up to a rules version.
import { cos, type Point, sin } from '../engine/math';
import type { Emit } from './commands';
import { newShot } from './gun';
import { FIELD, GROUND } from './measures';
import type { Shot, State } from './state';

/** A shot moves in this many steps a tick, so that it cannot pass through the edge of a molecule. */
export const STEPS = 3;
const PRISM_DEGREES = 12;

export interface Ballistics {
  /** Called each tick for a shot that homes. */
  steer(state: State, shot: Shot): void;
  /** Called after each step. */
  collide(state: State, shot: Shot, emit: Emit): void;
  /** Called with the last shot of a volley, once that is gone. */
  settle(state: State, shot: Shot, emit: Emit): void;
}

export function touches(shot: Point, body: Point, reach: number): boolean {
  const dy = shot.y - body.y;
  if (dy > reach || dy < -reach) return false;
  const dx = shot.x - body.x;
  return dx * dx + dy * dy <= reach * reach;
}

export function stop(shot: Shot, emit: Emit): void {
  shot.gone = true;
  emit({ type: 'stopped', volley: shot.volley, x: shot.x, y: shot.y });
}

function splitOff(state: State, shot: Shot): void {
  const turn = shot.vx > 0 ? -PRISM_DEGREES : PRISM_DEGREES;
  const vx = shot.vx * cos(turn) - shot.vy * sin(turn);
  const vy = shot.vx * sin(turn) + shot.vy * cos(turn);
  const twin = newShot(state, shot.atom, shot, vx, vy, shot.volley);
  const { banks, hasVolleyHit, volleyCatches } = shot;
  state.shots.push(Object.assign(twin, { banks, hasVolleyHit, volleyCatches }));
}

function meetWall(state: State, shot: Shot, emit: Emit): void {
  const { tuning } = state;
  const wall = shot.x < 0 ? 0 : FIELD.width;
  if (shot.banks >= tuning.maxBanks) return void (shot.gone = true);
  emit({ type: 'banked', x: wall, y: shot.y });
  shot.banks++;
  if (tuning.wrapsWalls) {
    shot.x += FIELD.width - 2 * wall;
    shot.lastX += FIELD.width - 2 * wall;
  } else {
    shot.x = 2 * wall - shot.x;
    shot.vx = -shot.vx;
  }
  if (tuning.banksSplit && shot.banks === 1 && shot.atom) splitOff(state, shot);
}

function meetCeiling({ tuning }: State, shot: Shot, emit: Emit): void {
  if (!tuning.ceilingBanks || shot.banks >= tuning.maxBanks) return void (shot.gone = true);
  emit({ type: 'banked', x: shot.x, y: 0 });
  shot.banks++;
  shot.y = -shot.y;
  shot.vy = -shot.vy;
}

function homes({ tuning }: State, { atom, banks }: Shot): boolean {
  return atom !== null && (atom.shields.includes('lota') || (tuning.banksHome > 0 && banks > 0));
}

export function moveShots(state: State, emit: Emit, { steer, collide, settle }: Ballistics): void {
  for (const shot of state.shots) {
    shot.lastX = shot.x;
    shot.lastY = shot.y;
    if (homes(state, shot)) steer(state, shot);
    for (let step = 0; step < STEPS && !shot.gone; step++) {
      shot.x += shot.vx / STEPS;
      shot.y += shot.vy / STEPS;
      if (shot.x < 0 || shot.x > FIELD.width) meetWall(state, shot, emit);
      if (shot.y < 0) meetCeiling(state, shot, emit);
      if (shot.y > GROUND) shot.gone = true;
      if (!shot.gone) collide(state, shot, emit);
    }
    const isLast = shot.gone && !state.shots.some((other) => other.volley === shot.volley && !other.gone);
    // A shot that is still in the air when its wave ends is no miss.
    if (isLast && state.phase === 'playing') settle(state, shot, emit);
  }
}

/** Notes that a volley is no miss. */
export function markVolleyHit({ shots }: State, { volley }: Shot): void {
  for (const other of shots) if (other.volley === volley) other.hasVolleyHit = true;
}
