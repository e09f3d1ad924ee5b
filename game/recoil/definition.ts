import type { GameDefinition } from '../engine/definition';
import { withCommas } from '../engine/math';
import { achievements } from './achievements';
import { createBot, SKILLS } from './bot';
import { type Command, commandSchema, type Event } from './commands';
import { type Config, configSchema, describeLoadout, presets, QUADRANTS } from './config';
import { create } from './create';
import type { State } from './state';
import { isOver, step } from './step';

export const recoil: GameDefinition<Config, State, Command, Event> = {
  id: 'recoil',
  title: 'Recoil',
  story: 'Your ship has four guns and no engine. The only way to move is to shoot the other way.',
  rulesVersion: 3,
  config: configSchema,
  presets,
  achievements,
  style: { keys: QUADRANTS, describe: describeLoadout },
  command: commandSchema,
  create,
  step,
  score: (state) => state.score,
  formatScore: withCommas,
  isOver,
  isRanked: () => true,
  roomChanges: { seconds: 60, headStart: 150 },
  createBot: (seed, strength = 'hard') => createBot(seed, SKILLS[strength]),
};
