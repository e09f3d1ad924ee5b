import type { GameDefinition } from '../engine/definition';
import { achievements } from './achievements';
import { createBot } from './bot';
import { type Command, commandSchema, type Event } from './commands';
import { type Config, configSchema, presets } from './config';
import { create } from './create';
import { totalOf } from './scoring';
import type { State } from './state';
import { step } from './step';
import { isOver } from './timer';

export const banana: GameDefinition<Config, State, Command, Event> = {
  id: 'banana',
  title: 'Banana Forge',
  story:
    'Line up scrap on the round board, and the ironmonger hammers it into a blade. Strike while it is hot.',
  rulesVersion: 2,
  config: configSchema,
  presets,
  achievements,
  command: commandSchema,
  create,
  step,
  score: (state) => totalOf(state.tally),
  formatScore: (points) => String(points).replace('-', '−'),
  isOver,
  isRanked: () => true,
  roomChanges: { seconds: 60 },
  createBot,
};
