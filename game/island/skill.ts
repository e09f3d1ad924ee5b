import * as z from 'zod';
import { wholeNumber } from '../engine/fields';

export const MAX_PILE = 10;
export const MAX_CARD = 20;

/** The computer's seven parameters, in the order in which a map gives them. */
export const skillSchema = z.object({
  rivalDrawWait: wholeNumber('Wait between draws', 1, 30, 5),
  rivalPlaceWait: wholeNumber('Wait before placing', 1, 30, 2),
  rivalSendWait: wholeNumber('Wait before sending', 1, 30, 4),
  /** Percent of the player's. */
  rivalSpeed: wholeNumber('Carrier speed', 50, 200, 100),
  rivalHighChance: wholeNumber('Chance of a high card', 0, 100, 30),
  rivalGarrison: wholeNumber('Most cards placed in a town', 2, MAX_PILE, 6),
  rivalAttack: wholeNumber('Cards needed to attack', 2, MAX_PILE, 5),
});

export type Skill = z.infer<typeof skillSchema>;
export const SKILL_KEYS = skillSchema.keyof().options;

export const SKILLS: Record<'easy' | 'normal' | 'hard', Skill> = {
  easy: {
    rivalDrawWait: 7,
    rivalPlaceWait: 3,
    rivalSendWait: 6,
    rivalSpeed: 80,
    rivalHighChance: 15,
    rivalGarrison: 5,
    rivalAttack: 5,
  },
  normal: {
    rivalDrawWait: 5,
    rivalPlaceWait: 2,
    rivalSendWait: 4,
    rivalSpeed: 100,
    rivalHighChance: 30,
    rivalGarrison: 6,
    rivalAttack: 5,
  },
  hard: {
    rivalDrawWait: 4,
    rivalPlaceWait: 1,
    rivalSendWait: 2,
    rivalSpeed: 120,
    rivalHighChance: 45,
    rivalGarrison: 8,
    rivalAttack: 5,
  },
};

/** It attacks only from a town that it has filled far enough. */
export function canAttack({ rivalGarrison, rivalAttack }: Skill, townLimit: number): boolean {
  return rivalGarrison >= Math.min(rivalAttack, townLimit);
}
