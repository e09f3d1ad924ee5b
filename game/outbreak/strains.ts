export const STRAINS = {
  plain: { name: 'Plain', text: 'An atom of its element takes it.' },
  inert: { name: 'Inert', text: 'No element takes it. Cut it loose.' },
  wild: { name: 'Wild', text: 'It counts as every element, and so links groups.' },
  volatile: { name: 'Volatile', text: 'It bursts when it is taken, and takes all that is near.' },
  armoured: { name: 'Armoured', text: 'The first hit only cracks it.' },
  mutating: { name: 'Mutating', text: 'It changes element every two seconds.' },
  spreading: { name: 'Spreading', text: 'It grows a neighbour after each shot.' },
  captive: { name: 'Captive', text: 'A dose of the cure. Cut it loose to win.' },
} as const;

export type Strain = keyof typeof STRAINS;

/** Whether any plain atom can take it. The rest only fall. */
export function isLive({ strain }: { strain: Strain }): boolean {
  return strain !== 'inert' && strain !== 'captive';
}

/** Whether its element means anything. */
export function hasElement(molecule: { strain: Strain }): boolean {
  return isLive(molecule) && molecule.strain !== 'wild';
}
