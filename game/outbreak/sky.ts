import { isUnder, SURGE_SPEED } from './attacks';
import { fillBlender } from './blender';
import type { Emit } from './commands';
import { formationOf } from './formations';
import { RADIUS } from './measures';
import { chargeShield } from './shields';
import type { Arrival, Drop, Falling, Molecule, State } from './state';
import { fallSpeedOf, swayOf } from './waves';

/** A whole swing, there and back. */
const SWAY_TICKS = 300;
/** The share of what is left of a slide that is made in a tick. */
const SLIDE_RATE = 0.08;
/** Of a molecule's speed. */
const SPEED_SHARE = { blocker: 1.5, powerup: 2.2 } as const;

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

/** Brings something into the sky, from above the field unless it has a height. */
export function enter(state: State, arrival: Falling): void {
  const { x, y = -RADIUS.blocker } = arrival;
  const speed = (fallSpeedOf(state) * (arrival.speed ?? 100)) / 100;
  if (arrival.kind !== 'formation')
    return void state[`${arrival.kind}s`].push(newDrop(state, x, y, speed * SPEED_SHARE[arrival.kind]));
  const { elements, isMirrored } = arrival;
  const formation = formationOf(arrival.formation);
  const firstId = state.nextId;
  const side = isMirrored ? -1 : 1;
  const sway = side * (arrival.sway ?? swayOf(state, formation)) + 0;
  for (const member of formation.members) {
    const element = elements[member.role % elements.length] ?? 'alpha';
    const molecule = newMolecule(state, element, x + side * member.x, y + member.y, speed, sway);
    molecule.bonds = member.bonds.map((index) => firstId + index);
    state.molecules.push(molecule);
  }
}

export function enterDue(state: State, emit: Emit): void {
  const { toCome, tick, phaseAt, tuning } = state;
  while (toCome[0] && toCome[0].at <= tick - phaseAt) {
    const arrival = toCome.shift() as Arrival;
    if (arrival.kind !== 'supply') enter(state, arrival);
    else if (arrival.supply === 'blender') fillBlender(state, tuning.blenderSize, emit);
    else chargeShield(state, arrival.supply, emit);
  }
}

/** Like a sine, from −1 to 1, but made of two parabolas, which cost far less. */
function swing(ticks: number): number {
  const half = (2 * (ticks % SWAY_TICKS)) / SWAY_TICKS;
  return half < 1 ? 4 * half * (1 - half) : 4 * (half - 1) * (half - 2);
}

function lower(drops: readonly Drop[], tick: number, haste: number): void {
  for (const drop of drops) {
    const slid = drop.slide * SLIDE_RATE;
    drop.lastX = drop.x;
    drop.lastY = drop.y;
    drop.anchor += slid;
    drop.slide -= slid;
    drop.x = drop.anchor + drop.sway * swing(tick - drop.swayFrom);
    drop.y += haste * drop.speed;
  }
}

export function moveDrops(state: State): void {
  const { molecules, blockers, powerups, tick } = state;
  const haste = isUnder(state, 'surge') ? SURGE_SPEED : 1;
  lower(molecules, tick, haste);
  lower(blockers, tick, haste);
  lower(powerups, tick, haste);
}

/** Whether a molecule has come far enough into the field to be hit. */
export function isInSky(molecule: Molecule): boolean {
  return molecule.y > 0 && !molecule.gone;
}
