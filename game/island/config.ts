import * as z from 'zod';
import type { Preset } from '../engine/definition';
import { choice, wholeNumber } from '../engine/fields';
import { faultOf } from './map/faults';
import { isFort, titleOf } from './map/format';
import { openMap } from './map/shipped';
import { MAX_CARD, MAX_PILE, SKILLS, skillSchema } from './skill';

const map = z
  .string({ error: 'Map must be text.' })
  .toLowerCase()
  .superRefine((setting, context) => {
    const opened = openMap(setting);
    const message = typeof opened === 'string' ? opened : faultOf(opened);
    if (message) context.addIssue({ code: 'custom', message, continue: false });
  })
  .default('gull');

const firstFields = z.strictObject({
  map,
  rivals: wholeNumber('Rivals', 1, 3, 2),
  combat: choice('Combat', ['classic', 'attrition'], 'classic'),
  seconds: wholeNumber('Time limit', 10, 1800, 900),
  topCard: wholeNumber('Highest card', 2, MAX_CARD, 10),
  startCards: wholeNumber('Starting cards', 0, MAX_PILE, 4),
  handLimit: wholeNumber('Cards in a hand', 1, MAX_PILE, 7),
  townLimit: wholeNumber('Cards in a town', 2, MAX_PILE, 8),
  /** Seconds. */
  drawWait: wholeNumber('Your wait between draws', 1, 30, 5),
  /** Percent. */
  highChance: wholeNumber('Your chance of a high card', 0, 100, 30),
  /** Percent of six map units a second. */
  speed: wholeNumber('Your carrier speed', 50, 300, 100),
  ...skillSchema.shape,
});

/** At a table, the first seats are people's. */
const fields = firstFields.extend({ people: wholeNumber('People', 1, 4, 1) });

/** Version 1 of the rules has no `people`. */
export type Config = z.infer<typeof firstFields> & { people?: number };

function checkTogether(config: Config, context: z.RefinementCtx, rulesVersion: number): void {
  const opened = openMap(config.map, rulesVersion);
  const homes = typeof opened === 'string' ? Infinity : opened.homes.length;
  const refuse = (key: keyof Config, message: string): void =>
    context.addIssue({ code: 'custom', path: [key], message });
  if (
    rulesVersion === 1 &&
    typeof opened !== 'string' &&
    opened.towns.some((_, town) => isFort(opened, town))
  )
    refuse('map', 'Version 1 of the rules has no forts: give each garrison a holder.');
  if ((config.people ?? 1) > config.rivals + 1) refuse('people', 'There are more people than seats.');
  if (config.rivals >= homes)
    refuse('map', `This map has ${homes} home towns: mark another, or play against fewer rivals.`);
  // A fort's garrison is never anyone's, so it may be larger than a town's.
  const held = typeof opened === 'string' ? [] : opened.towns.filter((_, town) => !isFort(opened, town));
  for (const { name, cards = [] } of held)
    if (cards.length > config.townLimit)
      refuse(
        'townLimit',
        `A town must have room for the ${cards.length} cards that ${titleOf(name)} starts with.`,
      );
  if (config.startCards > config.handLimit)
    refuse('handLimit', `A hand must have room for the ${config.startCards} starting cards.`);
}

export const configSchema = fields.superRefine((config, context) => checkTogether(config, context, 2));
export const firstConfigSchema = firstFields.superRefine((config, context) =>
  checkTogether(config, context, 1),
);

export const firstPresets: readonly Preset<Config>[] = [
  { id: 'classic', name: 'Classic', blurb: 'Order wins fights', changes: {} },
  { id: 'attrition', name: 'Attrition', blurb: 'High cards win fights', changes: { combat: 'attrition' } },
  {
    id: 'duel',
    name: 'Duel',
    blurb: 'One easy rival',
    changes: { map: 'horseshoe', rivals: 1, ...SKILLS.easy },
  },
  {
    id: 'armada',
    name: 'Armada',
    blurb: 'Three hard rivals',
    changes: { map: 'shoals', rivals: 3, ...SKILLS.hard },
  },
];

const CHANGED: Record<string, Partial<Preset<Config>>> = {
  // An easy rival falls to any rush.
  duel: { blurb: 'One rival', changes: { map: 'horseshoe', rivals: 1 } },
  armada: { changes: { map: 'shoals', rivals: 3, ...SKILLS.hard, drawWait: 3 } },
};

export const presets = firstPresets.map((preset): Preset<Config> => ({ ...preset, ...CHANGED[preset.id] }));
