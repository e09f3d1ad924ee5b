import type { Modifier } from './tuning';

/** Each adds its change to those before it. The new strains alone would only give more to catch, so each sinks faster too. */
export const THREATS: readonly Modifier[] = [
  { name: 'Contact', text: 'The virus as it first came.', adds: {} },
  {
    name: 'Hard Shells',
    text: 'Many stems are armoured, and all sinks faster.',
    adds: { armourChance: 35, sink: 25 },
  },
  {
    name: 'Restless',
    text: 'Nearly every lattice moves, and all sinks faster still.',
    adds: { motionChance: 60, sink: 25 },
  },
  {
    name: 'Overgrowth',
    text: 'Molecules spread and mutate from the first wave on.',
    adds: { growthChance: 50, sink: 25 },
  },
  {
    name: 'Extinction',
    text: 'Lattices sink over twice as fast, and a clean wave cures nothing.',
    adds: { sink: 40, cleanWaveCure: -5 },
  },
];
