import type { Modifier } from './tuning';

/** Each adds its change to those before it. */
export const THREATS: readonly Modifier[] = [
  { name: 'Contact', text: 'The virus as it first came.', adds: {} },
  { name: 'Hard Shells', text: 'Many stems are armoured.', adds: { armourChance: 35 } },
  { name: 'Restless', text: 'Nearly every lattice moves.', adds: { motionChance: 60 } },
  {
    name: 'Overgrowth',
    text: 'Molecules spread and mutate from the first wave on.',
    adds: { growthChance: 50 },
  },
  {
    name: 'Extinction',
    text: 'Lattices sink faster, and a clean wave cures nothing.',
    adds: { sink: 20, cleanWaveCure: -5 },
  },
];
