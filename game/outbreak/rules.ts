import type { GameDefinition } from '../engine/definition';
import { withCommas } from '../engine/math';
import { achievements } from './achievements';
import { createBot } from './bot/bot';
import { SKILLS } from './bot/skills';
import { type Command, commandSchema, type Event } from './commands';
import { type Config, configSchema, isLevel, presets } from './config';
import { createRun } from './create';
import { GUNS } from './guns';
import { daily } from './settings';
import type { State } from './state';
import { step } from './step';
import { TWISTS } from './twists';

/** Runs by the newest rules, which are all that the front page needs. `definition.ts` adds the levels and the older rules. */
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
  style: {
    keys: ['gun', 'timer'],
    describe: (config) => (config.gun && !isLevel(config) ? GUNS[config.gun].name : ''),
  },
  command: commandSchema,
  create: createRun,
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
