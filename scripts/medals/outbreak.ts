import { createBot } from '@/game/outbreak/bot/bot';
import { type Skill, SKILLS } from '@/game/outbreak/bot/skills';
import type { Command } from '@/game/outbreak/commands';
import type { State } from '@/game/outbreak/state';
import type { Lineup, Player } from './players';

function bot(name: string, skill: Skill): Player<State, Command> {
  return { name, create: (seed) => createBot(seed, skill) };
}

/** Between the regular and the expert, whose scores are ten times apart. */
const SKILLED: Skill = {
  shotTicks: 44,
  reactionTicks: 17,
  aimError: 1.8,
  haste: 0.05,
  attention: 0.95,
  bankWorth: 1,
};

export const outbreak: Lineup<State, Command> = {
  bots: () => [
    bot('novice', SKILLS.novice),
    bot('regular', SKILLS.regular),
    bot('skilled', SKILLED),
    bot('expert', SKILLS.expert),
  ],
  seedCount: 9,
  // Blind play scores far below silver. The slow tests hold it there, with Outbreak's own blind ways.
  blindWays: () => [],
  outOfBlindReach: 'silver',
};
