import * as z from 'zod';
import { type Preset, type Strength, STRENGTHS } from '../engine/definition';
import { choice, flag, wholeNumber } from '../engine/fields';
import { COLOURS } from './measures';

export const CONTROLS = ['human', 'computer', 'empty'] as const;
export type Control = (typeof CONTROLS)[number];
export const LIMITS = ['kill', 'death', 'spawn', 'population'] as const;
export type Limit = (typeof LIMITS)[number];
export const MAX_LIMIT = 1000;

const firstFields = z.strictObject({
  mode: choice('Mode', ['quick', 'standard'], 'quick'),
  red: choice('Red', CONTROLS, 'human'),
  yellow: choice('Yellow', CONTROLS, 'computer'),
  purple: choice('Purple', CONTROLS, 'computer'),
  blue: choice('Blue', CONTROLS, 'computer'),
  bases: z.literal([4, 5, 48], { error: 'Bases must be 4, 5 or 48.' }).default(4),
  killLimitOn: flag('Kill limit switch', true),
  killLimit: wholeNumber('Kill limit', 1, MAX_LIMIT, 500),
  deathLimitOn: flag('Death limit switch', false),
  deathLimit: wholeNumber('Death limit', 1, MAX_LIMIT, 500),
  spawnLimitOn: flag('Spawn limit switch', false),
  spawnLimit: wholeNumber('Spawn limit', 1, MAX_LIMIT, 500),
  populationLimitOn: flag('Population limit switch', false),
  /** At least one for each seat. */
  populationLimit: wholeNumber('Population limit', 4, MAX_LIMIT, 500),
});

const fields = firstFields.extend({ strength: choice('Computers', STRENGTHS, 'normal') });

/** Version 1 of the rules has no `strength`. */
export type Config = z.infer<typeof firstFields> & { strength?: Strength };

/** What a Quick Game fixes. */
export const STANDARD_KEYS = [
  'bases',
  ...LIMITS.flatMap((limit) => [`${limit}LimitOn`, `${limit}Limit`] as const),
] as const;

/** Settings that play no part go back to their defaults, so that they split no leaderboard. */
function tidy(config: Config): Config {
  const isQuick = config.mode === 'quick';
  const tidied = { ...config, ...(isQuick && firstFields.parse({})) };
  for (const colour of COLOURS)
    tidied[colour] = isQuick && config[colour] === 'empty' ? 'computer' : config[colour];
  for (const limit of LIMITS) if (!tidied[`${limit}LimitOn`]) tidied[`${limit}Limit`] = 500;
  if (tidied.strength && COLOURS.every((colour) => tidied[colour] !== 'computer')) tidied.strength = 'normal';
  return tidied;
}

/** A link that gives a limit means it to be on, and one that gives limits or bases means a Standard Game. */
export function impliedBy(keys: readonly string[]): Partial<Config> {
  const switches = LIMITS.filter((limit) => keys.includes(`${limit}Limit`)).map((limit) => [
    `${limit}LimitOn`,
    true,
  ]);
  const isStandard = STANDARD_KEYS.some((key) => keys.includes(key));
  return { ...(isStandard && { mode: 'standard' }), ...Object.fromEntries(switches) };
}

export function seatCount(config: Config): number {
  return COLOURS.filter((colour) => config[colour] !== 'empty').length;
}

function checked(schema: z.ZodType<Config>): z.ZodType<Config> {
  return schema.overwrite(tidy).superRefine((config, context) => {
    // The error is put on an empty seat, so that resetting that field makes the config valid.
    const path = COLOURS.filter((colour) => config[colour] === 'empty').slice(-1);
    if (seatCount(config) < 2)
      context.addIssue({ code: 'custom', path, message: 'A match needs at least two players.' });
  });
}

export const configSchema = checked(fields);
export const firstConfigSchema = checked(firstFields);

/** Infinity when it is switched off. */
export function limitOf(config: Config, limit: Limit): number {
  return config[`${limit}LimitOn`] ? config[`${limit}Limit`] : Infinity;
}

export const presets: readonly Preset<Config>[] = [
  { id: 'quick', name: 'Quick', blurb: 'First to 500 kills', changes: {} },
  {
    id: 'hill',
    name: 'Hill',
    blurb: 'Five bases to hold',
    changes: { mode: 'standard', bases: 5, killLimit: 150 },
  },
  {
    id: 'empire',
    name: 'Empire',
    blurb: '48 bases, teleports',
    changes: { mode: 'standard', bases: 48, killLimit: 300 },
  },
  {
    id: 'party',
    name: 'Party',
    blurb: 'Four at one keyboard',
    changes: { yellow: 'human', purple: 'human', blue: 'human' },
  },
];
