import type { CampaignLevel } from '../engine/campaign';
import type { GameDefinition } from '../engine/definition';
import { withCommas } from '../engine/math';
import { achievements } from './achievements';
import { createBot } from './bot/bot';
import { SKILLS } from './bot/skills';
import { type Command, commandSchema, type Event } from './commands';
import { type Config, configSchema, isLevel, presets } from './config';
import { create } from './create';
import { nameOfDesign } from './design';
import { describeGoal } from './goals';
import { GUNS } from './guns';
import { briefingOf, chapterOf, LEVELS } from './levels';
import stars from './levels/stars.json' with { type: 'json' };
import { daily } from './settings';
import { sketchOf } from './sketch';
import type { State } from './state';
import { step } from './step';
import { TWISTS } from './twists';

/** The newest rules alone, which are all that the front page needs. */
export const rules: GameDefinition<Config, State, Command, Event> = {
  id: 'outbreak',
  title: 'Outbreak',
  story: 'The virus hangs over the cities in lattices. Find the stem, make the cut, and bring it all down.',
  rulesVersion: 2,

  config: configSchema,
  presets,
  achievements,
  daily,
  nameOfDaily: (day) => TWISTS[daily(day).twist ?? 'none'].name,
  campaign: LEVELS.map((level, index): CampaignLevel => {
    const [two = 0, three = 0] = stars[index] ?? [];
    return {
      name: level.name,
      chapter: chapterOf(index + 1),
      goal: describeGoal(briefingOf(level).goal),
      stars: [two, three],
    };
  }),
  style: {
    keys: ['gun', 'timer'],
    describe: (config) => (config.gun && !isLevel(config) ? GUNS[config.gun].name : ''),
  },
  draftKey: 'design',
  nameOfLevel: nameOfDesign,
  sketchOf,
  command: commandSchema,
  create,
  step,
  score: (state) => state.score,
  formatScore: withCommas,
  isOver: (state) => state.ending !== null,
  isRanked: ({ level, ending, attacks }) => attacks.received === 0 && (!level || ending === 'won'),
  isWon: ({ ending, isCured }) => ending === 'won' || ending === 'held' || isCured,
  createBot: (seed, strength = 'normal') =>
    createBot(seed, { easy: SKILLS.novice, normal: SKILLS.regular, hard: SKILLS.expert }[strength]),
  roomChanges: { acts: 1 },
  forRoom: (config) => ({ ...config, timer: true }),
  race: {
    modeOf: () => 'solo',
    hasWon: () => false,
    sentBy: (state) => state.attacks.sent,
    receivedCount: (state) => state.attacks.received,
    createRival: (_, seed) => createBot(seed, SKILLS.novice),
  },
};
