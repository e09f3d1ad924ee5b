import { cos, distance, type Point, sin } from '../engine/math';
import { matches } from './atoms';
import { strikePart } from './boss/parts';
import { miss } from './chain';
import type { Emit } from './commands';
import { newShot } from './gun';
import { destroyBlocker, haulOf, scoreHit } from './hits';
import { FIELD, RADIUS, SHOT_SPEED } from './measures';
import { isInSky } from './sky';
import type { Atom, Shot, State } from './state';

/** A shot moves in this many steps a tick, so that it cannot pass through the edge of a molecule. */
const STEPS = 3;
/** A homing atom looks this far for a target, and each tick turns toward it by this share of its speed. */
const HOMING = { reach: 330, pull: 0.35 } as const;
const PRISM_DEGREES = 12;
/** Every shot keeps climbing at least this much a tick, so that none flies for ever. */
const LEAST_CLIMB = 2;

function touches(shot: Point, body: Point, reach: number): boolean {
  const dy = shot.y - body.y;
  if (dy > reach || dy < -reach) return false;
  const dx = shot.x - body.x;
  return dx * dx + dy * dy <= reach * reach;
}

/** What an atom can hit. */
export function targetsOf({ molecules, boss }: State, atom: Atom): Point[] {
  const weakPoints =
    boss && matches(atom, boss.element)
      ? boss.parts.filter(({ hits, armour }) => hits > 0 && armour === 0)
      : [];
  return [...molecules.filter((each) => isInSky(each) && matches(atom, each.element)), ...weakPoints];
}

function home(state: State, shot: Shot, atom: Atom): void {
  const [target] = targetsOf(state, atom)
    .filter((each) => each.y < shot.y && distance(each, shot) <= HOMING.reach)
    .sort((a, b) => distance(a, shot) - distance(b, shot));
  if (!target) return;
  const pull = (HOMING.pull * SHOT_SPEED) / distance(target, shot);
  const vx = shot.vx + (target.x - shot.x) * pull;
  const vy = Math.min(-LEAST_CLIMB, shot.vy + (target.y - shot.y) * pull);
  const scale = SHOT_SPEED / Math.sqrt(vx * vx + vy * vy);
  shot.vx = vx * scale;
  shot.vy = vy * scale;
}

function splitOff(state: State, shot: Shot): void {
  const turn = shot.vx > 0 ? -PRISM_DEGREES : PRISM_DEGREES;
  const vx = shot.vx * cos(turn) - shot.vy * sin(turn);
  const vy = shot.vx * sin(turn) + shot.vy * cos(turn);
  state.shots.push({
    ...newShot(state, shot.atom, shot, vx, vy, shot.volley),
    banks: shot.banks,
    hasVolleyHit: shot.hasVolleyHit,
  });
}

function meetWall(state: State, shot: Shot, emit: Emit): void {
  const { tuning } = state;
  const wall = shot.x < 0 ? 0 : FIELD.width;
  if (shot.banks === tuning.maxBanks) return void (shot.gone = true);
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

function stop(shot: Shot, emit: Emit): void {
  shot.gone = true;
  emit({ type: 'stopped', x: shot.x, y: shot.y });
}

/** A powerup passes through molecules. An atom is stopped by whatever it cannot take, unless Eta lets it through. */
function collide(state: State, shot: Shot, emit: Emit): void {
  const { tuning } = state;
  const { atom } = shot;
  const radius = atom ? tuning.atomRadius : RADIUS.powerup;
  const pierces = !atom || atom.shields.includes('eta');
  for (const blocker of state.blockers) {
    if (blocker.gone || blocker.y < 0 || !touches(shot, blocker, RADIUS.blocker + radius)) continue;
    if (!pierces) return stop(shot, emit);
    if (atom) continue;
    shot.gone = true;
    return destroyBlocker(state, shot, blocker, emit);
  }
  for (const molecule of atom ? state.molecules : []) {
    if (!atom || !touches(shot, molecule, tuning.moleculeRadius + radius) || !isInSky(molecule)) continue;
    if (matches(atom, molecule.element)) {
      scoreHit(state, shot, 'molecule', molecule, emit, haulOf(state, atom, molecule, shot.banks > 0));
      if (!pierces) return void (shot.gone = true);
    } else if (!pierces) return stop(shot, emit);
  }
  for (const part of state.boss?.parts ?? []) {
    if (part.isWrecked || !touches(shot, part, part.radius + radius)) continue;
    if (strikePart(state, shot, part, emit)) return void (shot.gone = true);
    if (!pierces) return stop(shot, emit);
  }
}

export function moveShots(state: State, emit: Emit): void {
  for (const shot of state.shots) {
    const { atom } = shot;
    shot.lastX = shot.x;
    shot.lastY = shot.y;
    if (atom && (atom.shields.includes('lota') || (state.tuning.banksHome && shot.banks > 0)))
      home(state, shot, atom);
    for (let step = 0; step < STEPS && !shot.gone; step++) {
      shot.x += shot.vx / STEPS;
      shot.y += shot.vy / STEPS;
      if (shot.x < 0 || shot.x > FIELD.width) meetWall(state, shot, emit);
      if (shot.y < 0) shot.gone = true;
      if (!shot.gone) collide(state, shot, emit);
    }
    const isLast = shot.gone && !state.shots.some((other) => other.volley === shot.volley && !other.gone);
    // A shot that is still in the air when its wave ends is no miss.
    if (isLast && !shot.hasVolleyHit && state.phase === 'playing') miss(state, emit);
  }
}
