import { createBot } from '@/game/outbreak/bot/bot';
import { type Skill, SKILLS } from '@/game/outbreak/bot/skills';
import type { Command } from '@/game/outbreak/commands';
import type { State } from '@/game/outbreak/state';
import { BLIND_WAYS, blindPlayer } from '@/tests/game/outbreak/players';
import type { Lineup, Player } from './players';

function bot(name: string, skill: Skill): Player<State, Command> {
  return { name, create: (seed) => createBot(seed, skill) };
}

/** Between the regular and the expert. */
const SKILLED: Skill = { ...SKILLS.regular, shotTicks: 50, reactionTicks: 18, aimError: 1.4, bankWorth: 1.1 };

export const outbreak: Lineup<State, Command> = {
  bots: () => [
    bot('novice', SKILLS.novice),
    bot('regular', SKILLS.regular),
    bot('skilled', SKILLED),
    bot('expert', SKILLS.expert),
  ],
  seedCount: 9,
  blindWays: () => BLIND_WAYS.map((way) => ({ name: JSON.stringify(way), create: () => blindPlayer(way) })),
  outOfBlindReach: 'silver',
};
