import * as z from 'zod';
import type { Preset } from '../engine/definition';
import { flag, wholeNumber } from '../engine/fields';
import { STANDINGS } from './standing';

export const configSchema = z.strictObject({
  standing: wholeNumber('Standing', 1, STANDINGS.length, 1),
  /** No more than 300, so that the bonus for the last special is never a loss. */
  seconds: wholeNumber('Time limit', 10, 300, 180),
  bonusPaths: flag('Bonus paths', true),
  forging: flag('Forging', false),
});

export type Config = z.infer<typeof configSchema>;

export const presets: readonly Preset<Config>[] = [
  { id: 'classic', name: 'Classic', blurb: 'Three minutes, three specials', changes: {} },
  {
    id: 'forging',
    name: 'Forging',
    blurb: 'Long lines make tools',
    changes: { forging: true },
    hasNoMedals: true,
  },
  { id: 'quick', name: 'Quick', blurb: 'One hot minute', changes: { seconds: 60 } },
  { id: 'legend', name: 'Legend', blurb: 'Ten specials, three gaps', changes: { standing: 8 } },
];
