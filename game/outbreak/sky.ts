import { FORMATIONS } from './formations';
import { RADIUS } from './measures';
import type { Arrival, Drop, Molecule, State } from './state';
import { fallSpeedOf, swayOf } from './waves';

/** A whole swing, there and back. */
const SWAY_TICKS = 300;
/** The share of what is left of a slide that is made in a tick. */
const SLIDE_RATE = 0.08;
/** Of a molecule's speed. */
export const SPEED_SHARE = { blocker: 1.5, powerup: 2.2 } as const;

export function newDrop(state: State, x: number, y: number, speed: number, sway: number = 0): Drop {
  return {
    id: state.nextId++,
    x,
    y,
    lastX: x,
    lastY: y,
    gone: false,
    anchor: x,
    sway,
    swayFrom: state.tick,
    speed,
    slide: 0,
  };
}

export function newMolecule(
  state: State,
  element: Molecule['element'],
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
    anchor: x,
    sway,
    swayFrom: state.tick,
    speed,
    slide: 0,
    element,
    bonds: [],
  };
}

/** Brings something into the sky, from above the field unless a height is given. */
export function enter(state: State, arrival: Arrival, y: number = -RADIUS.blocker): void {
  const speed = fallSpeedOf(state);
  if (arrival.kind !== 'formation')
    return void state[`${arrival.kind}s`].push(
      newDrop(state, arrival.x, y, speed * SPEED_SHARE[arrival.kind]),
    );
  const { formation, elements, isMirrored, x } = arrival;
  const firstId = state.nextId;
  const sway = swayOf(state, formation) * (isMirrored ? -1 : 1);
  for (const member of FORMATIONS[formation].members) {
    const element = elements[member.role % elements.length] ?? 'alpha';
    const molecule = newMolecule(
      state,
      element,
      x + (isMirrored ? -member.x : member.x),
      y + member.y,
      speed,
      sway,
    );
    molecule.bonds = member.bonds.map((index) => firstId + index);
    state.molecules.push(molecule);
  }
}

export function enterDue(state: State): void {
  const { toCome, tick, phaseAt } = state;
  while (toCome[0] && toCome[0].at <= tick - phaseAt) enter(state, toCome.shift() as Arrival);
}

/** Like a sine, from −1 to 1, but made of two parabolas, which cost far less. */
function swing(ticks: number): number {
  const half = (2 * (ticks % SWAY_TICKS)) / SWAY_TICKS;
  return half < 1 ? 4 * half * (1 - half) : 4 * (half - 1) * (half - 2);
}

function lower(drops: readonly Drop[], tick: number): void {
  for (const drop of drops) {
    const slid = drop.slide * SLIDE_RATE;
    drop.lastX = drop.x;
    drop.lastY = drop.y;
    drop.anchor += slid;
    drop.slide -= slid;
    drop.x = drop.anchor + drop.sway * swing(tick - drop.swayFrom);
    drop.y += drop.speed;
  }
}

export function moveDrops({ molecules, blockers, powerups, tick }: State): void {
  lower(molecules, tick);
  lower(blockers, tick);
  lower(powerups, tick);
}

/** Whether a molecule has come far enough into the field to be hit. */
export function isInSky(molecule: Molecule): boolean {
  return molecule.y > 0 && !molecule.gone;
}
