import { nextBetween } from '../engine/random';
import type { Emit, Objection } from './commands';
import { nameOf, type Shield } from '../elements/elements';
import { imbalanceOf } from './isotopes';
import type { Atom, State } from './state';

export const SHIELD_SPEED: Record<Shield, number> = { eta: 0.95, lota: 0.93, theta: 0.91, zeta: 0.89 };
export const SHIELD_SHARE = { balancedEta: 0.05, lota: 0.1, theta: [0.05, 0.15], balancedZeta: 0.2 } as const;

/** The least and the most that a shield would add to an atom's efficiency. Only Theta's differ. */
export function shieldGain(atom: Atom, shield: Shield): [least: number, most: number] {
  const imbalance = imbalanceOf(atom.element, atom.neutrons);
  const gain = (least: number, most: number = least): [number, number] => [
    (1 - atom.efficiency) * least,
    (1 - atom.efficiency) * most,
  ];
  switch (shield) {
    case 'eta':
      return gain(imbalance === 0 ? SHIELD_SHARE.balancedEta : imbalance);
    case 'lota':
      return gain(SHIELD_SHARE.lota);
    case 'theta':
      return gain(...SHIELD_SHARE.theta);
    case 'zeta':
      return gain(imbalance === 0 ? SHIELD_SHARE.balancedZeta : 0);
  }
}

export function applyShield(state: State, shield: Shield, emit: Emit): Objection {
  const atom = state.load?.atom;
  if (state.shields[shield] === 0) return `No ${nameOf(shield)} shields left.`;
  if (!atom) return 'A shield needs an atom on the gun.';
  state.shields[shield]--;
  atom.efficiency += nextBetween(state.gunRandom, ...shieldGain(atom, shield));
  atom.speed *= SHIELD_SPEED[shield];
  atom.shields.push(shield);
  emit({ type: 'shielded', shield });
}
