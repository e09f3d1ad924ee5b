import { SPOKES } from './board';
import type { Cleared } from './commands';

export const COMBOS = {
  circle: { name: 'Full Circle', how: 'A whole ring' },
  meltdown: { name: 'Meltdown', how: 'A line over a wipe path' },
  chorus: { name: 'Anvil Chorus', how: 'Four lines or more' },
  triple: { name: 'Triple Strike', how: 'Three lines' },
  cross: { name: 'Crosscut', how: 'Two lines that cross' },
  double: { name: 'Double Strike', how: 'Two lines' },
  tempered: { name: 'Tempered', how: 'A line over a × 2 path' },
  sledge: { name: 'Sledge', how: 'A line of five or more' },
  firm: { name: 'Firm Blow', how: 'A line of four' },
} as const;

/** The first in the list above that fits. */
export function comboOf({ lines, bonus }: Pick<Cleared, 'lines' | 'bonus'>): string | undefined {
  const longest = Math.max(...lines.map((line) => line.length));
  const cells = lines.flat();
  const fits: Record<keyof typeof COMBOS, boolean> = {
    circle: longest === SPOKES,
    meltdown: bonus === 'wipe',
    chorus: lines.length >= 4,
    triple: lines.length === 3,
    cross: new Set(cells).size < cells.length,
    double: lines.length === 2,
    tempered: bonus === 'double',
    sledge: longest >= 5,
    firm: longest === 4,
  };
  return Object.entries(COMBOS).find(([id]) => fits[id as keyof typeof COMBOS])?.[1].name;
}
