import * as z from 'zod';
import type { Preset } from '../engine/definition';
import { choice, flag, wholeNumber } from '../engine/fields';
import { NO_DESIGN, readDesign } from './design';
import { GUN_IDS } from './guns';
import { LEVEL_COUNT } from './levels/chapters';
import { RUN_PRESETS, runSettings } from './settings';
import { THREATS } from './threats';

const settings = z.strictObject({
  ...runSettings(LEVEL_COUNT),
  gun: choice('Gun', GUN_IDS, 'cannon'),
  threat: wholeNumber('Threat', 1, THREATS.length, 1),
  /** Whether the choice of an upgrade has a time limit, as it has in a room. */
  timer: flag('Timer', false),
  /** A level from the editor. */
  design: z
    .string({ error: 'A level must be text.' })
    .toLowerCase()
    .superRefine((text, context) => {
      const read = text === NO_DESIGN ? undefined : readDesign(text);
      if (typeof read === 'string') context.addIssue({ code: 'custom', message: read, continue: false });
    })
    .default(NO_DESIGN),
});

/** A level takes no other setting, so that its stars mean the same for everyone. */
export const configSchema = settings.overwrite((config) => {
  const { design, level } = config;
  if (design !== NO_DESIGN) return { ...settings.parse({}), design };
  return level > 0 ? { ...settings.parse({}), level } : config;
});

export type Config = z.infer<typeof configSchema>;

export const presets: readonly Preset<Config>[] = [
  ...RUN_PRESETS,
  ...THREATS.slice(1).map(({ name }, index) => ({
    id: `threat-${index + 2}`,
    name: `Threat ${index + 2}`,
    blurb: name,
    changes: { threat: index + 2 },
    isUnlisted: true,
  })),
];

/** Whether it is of the campaign or from the editor, and so no run. */
export const isLevel = ({ level, design = NO_DESIGN }: Partial<Config>): boolean =>
  Boolean(level) || design !== NO_DESIGN;
