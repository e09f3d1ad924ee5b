import * as z from 'zod';
import type { Preset } from '../engine/definition';
import { choice, wholeNumber } from '../engine/fields';
import { LEVELS } from './campaign/levels';
import { ACTS, WAVES_IN_ACT } from './measures';
import { TWIST_IDS } from './twists';

const settings = z.strictObject({
  twist: choice('Twist', TWIST_IDS, 'none'),
  /** A run that starts later is given the upgrades that it would have picked, by lot. */
  firstAct: wholeNumber('First act', 1, ACTS, 1),
  acts: wholeNumber('Acts', 1, ACTS, ACTS),
  /** Percent; scales how fast and how thickly things fall. */
  pace: wholeNumber('Pace', 50, 200, 100),
  /** Of the campaign; 0 for a run. */
  level: wholeNumber('Level', 0, LEVELS.length, 0),
});

/** A level takes no other setting, so that its stars mean the same for everyone. */
export const configSchema = settings.overwrite((config) =>
  config.level > 0 ? { ...settings.parse({}), level: config.level } : config,
);

export type Config = z.infer<typeof configSchema>;

export function firstWaveOf({ firstAct }: Config): number {
  return (firstAct - 1) * WAVES_IN_ACT + 1;
}

export function lastWaveOf({ firstAct, acts }: Config): number {
  return Math.min(ACTS, firstAct + acts - 1) * WAVES_IN_ACT;
}

export const presets: readonly Preset<Config>[] = [
  { id: 'full-run', name: 'Full run', blurb: 'Three acts', changes: {} },
  { id: 'short', name: 'Short', blurb: 'One act', changes: { acts: 1 } },
  { id: 'finale', name: 'Finale', blurb: 'The last act', changes: { firstAct: 3 } },
  { id: 'frenzy', name: 'Frenzy', blurb: 'Half as fast again', changes: { pace: 150 } },
];

/** Frozen, as the days' seeds are: a new twist must not change what a past day was. */
const DAILY_TWISTS = 10;

export function daily(day: number): Partial<Config> {
  return { acts: 1, twist: TWIST_IDS[1 + (day % DAILY_TWISTS)] };
}
