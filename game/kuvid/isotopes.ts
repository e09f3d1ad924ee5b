import type { Element } from '../elements/elements';
import type { Atom } from './state';

interface Nucleus {
  protons: number;
  neutrons: readonly [number, ...number[]];
  efficiency(imbalance: number): number;
}

export const NUCLEI: Record<Element, Nucleus> = {
  alpha: { protons: 8, neutrons: [7, 8, 9], efficiency: (d) => (1 - d) * 0.85 },
  beta: { protons: 16, neutrons: [15, 16, 17, 18, 21], efficiency: (d) => 0.9 - 0.5 * d },
  gamma: { protons: 32, neutrons: [29, 32, 33], efficiency: (d) => 0.8 + d / 2 },
  sigma: { protons: 64, neutrons: [63, 64, 67], efficiency: (d) => (1 + 0.7) / 2 + d },
};

/** |n − p| ÷ p. */
export function imbalanceOf(element: Element, neutrons: number): number {
  const { protons } = NUCLEI[element];
  return Math.abs(neutrons - protons) / protons;
}

export function bareAtom(element: Element, neutrons: number): Atom {
  const efficiency = NUCLEI[element].efficiency(imbalanceOf(element, neutrons));
  return { element, neutrons, efficiency, speed: 1, shields: [] };
}
