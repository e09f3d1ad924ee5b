import { fillBlender } from '../blender';
import type { Emit } from '../commands';
import { chargeShield } from '../shields';
import { dropIn, ENTRY_Y, newMolecule } from '../sky';
import { formationOf } from './formations';
import type { Arrival, Falling, State } from './state';
import { swayOf } from './waves';

/** Brings something into the sky, from above the field unless it has a height. */
export function enter(state: State, arrival: Falling): void {
  const { x, y = ENTRY_Y, speed: percent = 100 } = arrival;
  if (arrival.kind !== 'formation') return dropIn(state, arrival.kind, x, y, percent);
  const { elements, isMirrored } = arrival;
  const formation = formationOf(arrival.formation);
  const speed = (state.fallSpeed * percent) / 100;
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
  const { arrivals, tick, phaseAt, tuning } = state;
  while (arrivals[0] && arrivals[0].at <= tick - phaseAt) {
    const arrival = arrivals.shift() as Arrival;
    if (arrival.kind !== 'supply') enter(state, arrival);
    else if (arrival.supply === 'blender') fillBlender(state, tuning.blenderSize, emit);
    else chargeShield(state, arrival.supply, emit);
  }
}
