import * as z from 'zod';
import type { Preset } from '../engine/definition';
import { choice, flag, wholeNumber } from '../engine/fields';
import { recordOf } from '../engine/lists';
import { sumOf } from '../engine/math';
import { type Element, ELEMENTS, nameOf, SHIELDS } from '../elements/elements';

type Counted = 'Atoms' | 'Molecules' | 'Blockers' | 'Powerups';
const MAX_COUNT = 1000;

function counts<Name extends string, Kind extends string>(
  names: readonly Name[],
  kind: Kind,
  initial: number,
): Record<`${Name}${Kind}`, z.ZodDefault<z.ZodInt>> {
  const keys = names.map((name) => `${name}${kind}` as const);
  const label = (key: string): string => `${nameOf(key.replace(kind, ''))} ${kind.toLowerCase()}`;
  return recordOf(keys, (key) => wholeNumber(label(key), 0, MAX_COUNT, initial));
}

const fields = z.strictObject({
  ...counts(ELEMENTS, 'Atoms', 100),
  ...counts(ELEMENTS, 'Molecules', 100),
  ...counts(ELEMENTS, 'Blockers', 10),
  ...counts(ELEMENTS, 'Powerups', 20),
  ...counts(SHIELDS, 'Shields', 20),
  alphaStructure: choice('Alpha structure', ['bent', 'linear'], 'bent'),
  betaStructure: choice('Beta structure', ['branched', 'linear'], 'branched'),
  alphaSpin: flag('Alpha spin', false),
  betaSpin: flag('Beta spin', false),
  /** L, in percent of the field's height. */
  unit: wholeNumber('Size', 5, 25, 15),
  difficulty: choice('Difficulty', ['easy', 'medium', 'hard'], 'medium'),
  seconds: wholeNumber('Time limit', 10, 1800, 600),
  /** Percent; scales every speed, but not the clock or the drop interval. */
  pace: wholeNumber('Pace', 50, 300, 100),
  breaking: choice('Breaking', ['full', 'single'], 'full'),
  mode: choice('Mode', ['solo', 'keyboard', 'computer', 'online'], 'solo'),
  rival: choice('The computer’s strength', ['easy', 'normal', 'hard'], 'normal'),
  /** Compounds of each element that win a race. */
  cure: wholeNumber('Cure', 1, 50, 5),
  rivalPowerups: flag('Rival powerups', true),
});

export type Config = z.infer<typeof fields>;

export function totalOf(config: Config, kind: Counted): number {
  return sumOf(ELEMENTS, (element) => config[`${element}${kind}`]);
}

export const configSchema = fields
  .refine((config) => totalOf(config, 'Atoms') > 0, {
    path: ['alphaAtoms'],
    error: 'A game needs at least one atom.',
  })
  .refine((config) => totalOf(config, 'Molecules') > 0, {
    path: ['alphaMolecules'],
    error: 'A game needs at least one molecule.',
  })
  .refine(
    ({ mode, cure, ...config }) =>
      mode === 'solo' || ELEMENTS.every((element) => config[`${element}Molecules`] >= cure),
    {
      path: ['cure'],
      error: 'The cure cannot be made: each element needs at least as many molecules as the cure.',
    },
  )
  // Settings that play no part go back to their defaults, so that they split no leaderboard.
  .overwrite((config) => ({
    ...config,
    ...(config.mode !== 'computer' && { rival: 'normal' as const }),
    ...(config.mode === 'solo' && { cure: 5, rivalPowerups: true }),
  }));

/** Only a linear molecule spins, whatever the config's spin keys say. */
export function spins(config: Config, element: Element): boolean {
  if (element !== 'alpha' && element !== 'beta') return false;
  return config[`${element}Structure`] === 'linear' && config[`${element}Spin`];
}

function each(kind: Counted, count: number): Partial<Config> {
  return Object.fromEntries(ELEMENTS.map((element) => [`${element}${kind}`, count]));
}

export const presets: readonly Preset<Config>[] = [
  { id: 'classic', name: 'Classic', blurb: 'The full game', changes: {} },
  { id: 'sprint', name: 'Sprint', blurb: 'Two fast minutes', changes: { seconds: 120, pace: 200 } },
  {
    id: 'storm',
    name: 'Storm',
    blurb: 'Blockers rain down',
    changes: { difficulty: 'hard', pace: 150, ...each('Blockers', 25) },
  },
  {
    id: 'precision',
    name: 'Precision',
    blurb: 'Every shot counts',
    changes: { difficulty: 'easy', breaking: 'single', ...each('Atoms', 15), ...each('Molecules', 15) },
  },
];
