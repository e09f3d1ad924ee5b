import type { GameDefinition } from '../engine/definition';
import { withCommas } from '../engine/math';
import { achievements } from './achievements';
import { createBot } from './bot/bot';
import { SKILLS } from './bot/skills';
import { describeGoal } from './campaign/goals';
import { LEVELS } from './campaign/levels';
import { type Command, commandSchema, type Event } from './commands';
import { type Config, configSchema, daily, presets } from './config';
import { create } from './create';
import type { State } from './state';
import { step } from './step';
import { TWISTS } from './twists';

export const outbreak: GameDefinition<Config, State, Command, Event> = {
  id: 'outbreak',
  title: 'Outbreak',
  story:
    'The ships that seeded the virus are here. Aim true, keep the chain alive, and cure Earth in three acts.',
  rulesVersion: 1,
  config: configSchema,
  presets,
  achievements,
  daily,
  nameOfDaily: (day) => TWISTS[daily(day).twist ?? 'none'].name,
  campaign: LEVELS.map(({ name, goal, stars }) => ({ name, goal: describeGoal(goal), stars })),
  command: commandSchema,
  create,
  step,
  score: (state) => state.score,
  formatScore: withCommas,
  isOver: (state) => state.ending !== null,
  isRanked: ({ config, ending, attacks }) =>
    attacks.received === 0 && (config.level === 0 || ending === 'won'),
  createBot: (seed) => createBot(seed, SKILLS.regular),
  roomChanges: { acts: 1 },
  race: {
    modeOf: () => 'solo',
    hasWon: () => false,
    sentBy: (state) => state.attacks.sent,
    receivedCount: (state) => state.attacks.received,
    createRival: (_, seed) => createBot(seed, SKILLS.novice),
  },
};
