import type { GameDefinition } from '../engine/definition';
import { achievements } from './achievements';
import { createBot } from './bot/bot';
import { type Command, commandSchema, type Event } from './commands';
import { type Config, configSchema, presets } from './config';
import { create } from './create';
import { createRival } from './race/rival';
import { score } from './score';
import type { State } from './state';
import { step } from './step';

export const kuvid: GameDefinition<Config, State, Command, Event> = {
  id: 'kuvid',
  title: 'KuVid',
  story: 'A cure is falling from KUripton. Hit each molecule with an atom of its own kind before it lands.',
  rulesVersion: 1,
  config: configSchema,
  presets,
  achievements,
  looks: ['alphaStructure', 'betaStructure', 'alphaSpin', 'betaSpin'],
  command: commandSchema,
  create,
  step,
  score,
  formatScore: (points) => points.toFixed(2),
  isOver: (state) => state.ending !== null,
  isRanked: (state) => state.race === null,
  createBot: (seed, strength) => (strength ? createRival({ rival: strength }, seed) : createBot(seed)),
  forRoom: (config) => ({ ...config, mode: 'online' }),
  race: {
    modeOf: (config) => config.mode,
    hasWon: (state) => state.ending === 'cure',
    sentBy: (state) => state.race?.sent ?? [],
    receivedCount: (state) => state.race?.received ?? 0,
    createRival,
  },
};
