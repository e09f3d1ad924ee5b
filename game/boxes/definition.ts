import type { GameDefinition } from '../engine/definition';
import { achievements } from './achievements';
import { createBot, SKILLS } from './bot';
import { type Command, commandSchema, type Event } from './commands';
import { type Config, configSchema, firstConfigSchema, impliedBy, presets } from './config';
import { create } from './create';
import type { State } from './state';
import { isRanked, isWon, score } from './statistics';
import { step } from './step';
import { forRoom, table } from './table';

export const boxes: GameDefinition<Config, State, Command, Event> = {
  id: 'boxes',
  title: 'Box Battle',
  story: 'Four armies, one table. Buy boxes where your cursor stands, and they do the fighting themselves.',
  rulesVersion: 3,
  olderRules: { 1: { config: firstConfigSchema } },
  config: configSchema,
  impliedBy,
  presets,
  achievements,
  command: commandSchema,
  create,
  step,
  score,
  formatScore: (points) => String(Math.round(points)),
  isOver: (state) => state.ending !== null,
  isRanked,
  isWon,
  createBot: (seed, strength = 'normal') => createBot(seed, SKILLS[strength]),
  forRoom,
  table,
};
