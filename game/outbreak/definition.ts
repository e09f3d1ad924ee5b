import type { CampaignLevel } from '../engine/campaign';
import { briefingOf } from './briefing';
import { createLevel, createRun } from './create';
import { designOf, nameOfDesign } from './design';
import { describeGoal } from './goals';
import { LEVELS } from './levels';
import { chapterOf } from './levels/chapters';
import stars from './levels/stars.json' with { type: 'json' };
import { rules } from './rules';
import { sketchOf } from './sketch';
import { firstRules } from './v1/rules';

export const outbreak: typeof rules = {
  ...rules,
  olderRules: { 1: firstRules },
  campaign: LEVELS.map((level, index): CampaignLevel => {
    const [two = 0, three = 0] = stars[index] ?? [];
    return {
      name: level.name,
      chapter: chapterOf(index + 1),
      goal: describeGoal(briefingOf(level).goal),
      stars: [two, three],
    };
  }),
  draftKey: 'design',
  nameOfLevel: nameOfDesign,
  sketchOf,
  create(config, seed) {
    const level = designOf(config) ?? LEVELS[config.level - 1];
    return level ? createLevel(config, level) : createRun(config, seed);
  },
};
