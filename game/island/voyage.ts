import type { AnyConfig } from '../engine/definition';
import { type Config, configSchema } from './config';
import { SHIPPED } from './map/shipped';
import { SKILLS } from './skill';

const CHANGES: readonly Partial<Config>[] = [
  { map: 'horseshoe', rivals: 1, ...SKILLS.easy },
  { map: 'gull' },
  { map: 'fable', drawWait: 3 },
  { map: 'empire', drawWait: 3 },
  { map: 'siege', rivals: 3, drawWait: 4 },
  { map: 'shoals', rivals: 3, ...SKILLS.hard, drawWait: 4 },
];

/** The shipped maps with their rivals, from the easiest to the hardest. */
export const LEGS = CHANGES.map((changes) => ({
  title: SHIPPED.find(({ id }) => id === changes.map)?.title ?? '',
  config: configSchema.parse(changes),
}));

/** From 0, and −1 for settings that are no leg's. */
export function legOf(config: AnyConfig): number {
  return LEGS.findIndex((leg) => Object.entries(leg.config).every(([key, value]) => config[key] === value));
}
