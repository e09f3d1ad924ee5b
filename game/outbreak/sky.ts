// What falls loose.
import type { Element } from '../elements/elements';
import { hasteOf } from './attacks';
import { RADIUS } from './measures';
import type { Drop, Molecule, State } from './state';

/** A whole swing, there and back. */
const SWAY_TICKS = 300;
/** The share of what is left of a slide that is made in a tick. */
const SLIDE_RATE = 0.08;
/** Of a molecule's speed. */
const SPEED_SHARE = { blocker: 1.5, powerup: 2.2 } as const;
export const ENTRY_Y = -RADIUS.blocker;

export function newDrop(state: State, x: number, y: number, speed: number): Drop {
  return {
    id: state.nextId++,
    x,
    y,
    lastX: x,
    lastY: y,
    gone: false,
    centre: x,
    sway: 0,
    swayFrom: state.tick,
    speed,
    slide: 0,
  };
}

export function newMolecule(
  state: State,
  element: Element,
  x: number,
  y: number,
  speed: number,
  sway: number = 0,
): Molecule {
  // One literal with no spread, which is far quicker to read from.
  return {
    id: state.nextId++,
    x,
    y,
    lastX: x,
    lastY: y,
    gone: false,
    centre: x,
    sway,
    swayFrom: state.tick,
    speed,
    slide: 0,
    element,
    strain: 'plain',
    bonds: [],
    cell: null,
    isGrown: false,
  };
}

/** Brings a blocker or a powerup into the sky. */
export function dropIn(
  state: State,
  kind: 'blocker' | 'powerup',
  x: number,
  y: number = ENTRY_Y,
  percent: number = 100,
): void {
  state[`${kind}s`].push(newDrop(state, x, y, ((state.fallSpeed * percent) / 100) * SPEED_SHARE[kind]));
}

/** Like a sine, from −1 to 1, but made of two parabolas, which cost far less. */
function swing(ticks: number): number {
  const half = (2 * (ticks % SWAY_TICKS)) / SWAY_TICKS;
  return half < 1 ? 4 * half * (1 - half) : 4 * (half - 1) * (half - 2);
}

function lower(drop: Drop, tick: number, haste: number): void {
  const slid = drop.slide * SLIDE_RATE;
  drop.lastX = drop.x;
  drop.lastY = drop.y;
  drop.centre += slid;
  drop.slide -= slid;
  drop.x = drop.centre + drop.sway * swing(tick - drop.swayFrom);
  drop.y += haste * drop.speed;
}

export function moveDrops(state: State): void {
  const { molecules, blockers, powerups, tick } = state;
  const haste = hasteOf(state);
  for (const molecule of molecules) if (!molecule.cell) lower(molecule, tick, haste);
  for (const blocker of blockers) lower(blocker, tick, haste);
  for (const powerup of powerups) lower(powerup, tick, haste);
}

/** Whether something has come far enough into the field to be hit. */
export function isInSky(body: { y: number; gone: boolean }): boolean {
  return body.y > 0 && !body.gone;
}
