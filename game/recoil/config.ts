import * as z from 'zod';
import type { Preset } from '../engine/definition';
import { choice, wholeNumber } from '../engine/fields';
import { WEAPON_IDS, WEAPON_NAMES } from './weapons';

/** The ship's corners, clockwise. */
export const QUADRANTS = ['northWest', 'northEast', 'southEast', 'southWest'] as const;
export type Quadrant = (typeof QUADRANTS)[number];

export const configSchema = z.strictObject({
  northWest: choice('The north-west gun', WEAPON_IDS, 'machine'),
  northEast: choice('The north-east gun', WEAPON_IDS, 'rocket'),
  southEast: choice('The south-east gun', WEAPON_IDS, 'machine'),
  southWest: choice('The south-west gun', WEAPON_IDS, 'rocket'),
  health: wholeNumber('Health', 1, 10, 5),
  /** Enemies come as thickly as they would this many seconds in. */
  headStart: wholeNumber('Head start', 0, 600, 0),
  seconds: wholeNumber('Time limit', 10, 1800, 1800),
});

export type Config = z.infer<typeof configSchema>;

export const presets: readonly Preset<Config>[] = [
  { id: 'classic', name: 'Classic', blurb: 'Last as long as you can', changes: {} },
  { id: 'blitz', name: 'Blitz', blurb: 'One crowded minute', changes: { seconds: 60, headStart: 150 } },
  { id: 'one-life', name: 'One life', blurb: 'The first touch ends it', changes: { health: 1 } },
];

/** "2 Machine gun · 2 Rocket". */
export function describeLoadout(config: Config): string {
  return WEAPON_IDS.flatMap((weapon) => {
    const count = QUADRANTS.filter((quadrant) => config[quadrant] === weapon).length;
    return count > 0 ? [`${count} ${WEAPON_NAMES[weapon]}`] : [];
  }).join(' · ');
}
