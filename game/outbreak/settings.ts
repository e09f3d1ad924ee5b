// The settings and presets that every rules version has.
import type * as z from 'zod';
import type { Preset } from '../engine/definition';
import { choice, wholeNumber } from '../engine/fields';
import { ACTS } from './measures';

/** Frozen, as the days' seeds are: the daily challenge goes through them in order, after the first. */
// prettier-ignore
export const TWIST_IDS = [
  'none', 'mirrors', 'pure', 'fog', 'gale', 'minefield', 'lattice', 'tightrope', 'portals', 'spores', 'downpour',
] as const;
export type TwistId = (typeof TWIST_IDS)[number];

export interface Settings {
  twist: TwistId;
  /** A run that starts later is given the upgrades that it would have picked, by lot. */
  firstAct: number;
  acts: number;
  /** Percent; scales how fast things sink and fall. */
  pace: number;
  /** Of the campaign; 0 for a run. */
  level: number;
}

export function runSettings(levelCount: number): { [Key in keyof Settings]: z.ZodType<Settings[Key]> } {
  return {
    twist: choice('Twist', TWIST_IDS, 'none'),
    firstAct: wholeNumber('First act', 1, ACTS, 1),
    acts: wholeNumber('Acts', 1, ACTS, ACTS),
    pace: wholeNumber('Pace', 50, 200, 100),
    level: wholeNumber('Level', 0, levelCount, 0),
  };
}

export const RUN_PRESETS: readonly Preset<Settings>[] = [
  { id: 'full-run', name: 'Full run', blurb: 'Three acts', changes: {} },
  { id: 'short', name: 'Short', blurb: 'One act', changes: { acts: 1 } },
  { id: 'finale', name: 'Finale', blurb: 'The last act', changes: { firstAct: 3 } },
  { id: 'frenzy', name: 'Frenzy', blurb: 'Half as fast again', changes: { pace: 150 } },
];

export function daily(day: number): Partial<Settings> {
  return { acts: 1, twist: TWIST_IDS[1 + (day % (TWIST_IDS.length - 1))] };
}
