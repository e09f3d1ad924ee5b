import * as z from 'zod';
import { runSettings } from '../settings';
import { LEVELS } from './levels';

const settings = z.strictObject(runSettings(LEVELS.length));

/** A level takes no other setting, so that its stars mean the same for everyone. */
export const configSchema = settings.overwrite((config) =>
  config.level > 0 ? { ...settings.parse({}), level: config.level } : config,
);

export type Config = z.infer<typeof configSchema>;
