import { createBot, type Skill } from '../bot/bot';
import { createRacer } from '../bot/racer';
import type { Command } from '../commands';
import type { Config } from '../config';
import type { State } from '../state';

const SKILLS: Record<Config['rival'], Skill> = {
  easy: { thinkTicks: 54, noticeTicks: 50, slip: 0.45 },
  normal: { thinkTicks: 35, noticeTicks: 32, slip: 0.3 },
  hard: { thinkTicks: 10, noticeTicks: 15, slip: 0.03 },
};

/** The computer in a race. It plays by commands, as a person does. */
export function createRival({ rival }: Pick<Config, 'rival'>, seed: number): (state: State) => Command[] {
  return (rival === 'hard' ? createRacer : createBot)(seed, SKILLS[rival]);
}
