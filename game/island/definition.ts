import type { GameDefinition } from '../engine/definition';
import { type Command, commandSchema, type Event, firstCommandSchema } from './commands';
import { achievements } from './achievements';
import { createBot } from './computer/bot';
import { type Config, configSchema, firstConfigSchema, firstPresets, presets } from './config';
import { SKILLS } from './skill';
import { create } from './create';
import { isOver } from './ending';
import { score } from './score';
import { sketchOf } from './sketch';
import type { State } from './state';
import { step } from './step';
import { table } from './table';

export const island: GameDefinition<Config, State, Command, Event> = {
  id: 'island',
  title: 'Island Cards',
  story:
    'Rival fleets have landed. Garrison your towns with cards, send them down the roads, and take the island.',
  rulesVersion: 2,
  olderRules: {
    1: {
      config: firstConfigSchema,
      command: firstCommandSchema,
      presets: firstPresets,
      forRoom: undefined,
      table: undefined,
    },
  },
  config: configSchema,
  presets,
  achievements,
  draftKey: 'map',
  sketchOf,
  command: commandSchema,
  create,
  step,
  score: (state) => score(state),
  formatScore: String,
  isOver,
  isRanked: ({ config }) => (config.people ?? 1) === 1,
  isWon: ({ ending }) => ending?.winner === 0,
  roomChanges: { map: 'horseshoe', rivals: 1, ...SKILLS.easy },
  createBot: (_, strength = 'hard') => createBot(SKILLS[strength]),
  forRoom: (config) => ({ ...config, people: 1 }),
  table,
};
