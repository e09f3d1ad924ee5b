// Rules 1, in which everything falls loose. They are frozen: recordings, boards and stars depend on them.
import type { OlderRules } from '../../engine/definition';
import type { Command, Event } from '../commands';
import type { Config } from '../config';
import { describeGoal } from '../goals';
import { RUN_PRESETS } from '../settings';
import type { State } from '../state';
import { configSchema } from './config';
import { create } from './create';
import { chapterOf, LEVELS } from './levels';
import { step } from './step';

type Rules = OlderRules<Config, State, Command, Event>;

export const firstRules: Rules = {
  // Its configs lack the later keys, which none of its rules read.
  config: configSchema as unknown as Rules['config'],
  presets: RUN_PRESETS,
  campaign: LEVELS.map(({ name, goal, stars }, index) => ({
    name,
    chapter: chapterOf(index + 1),
    goal: describeGoal(goal),
    stars,
  })),
  style: undefined,
  forRoom: undefined,
  create,
  step,
};
