import { createBot, type Skill } from '@/game/kuvid/bot/bot';
import type { Command } from '@/game/kuvid/commands';
import { AIM_STEP } from '@/game/kuvid/measures';
import type { Shooter, State } from '@/game/kuvid/state';
import type { Lineup, Player } from './players';

const NO_SHIELDS = { eta: 0, lota: 0, theta: 0, zeta: 0 };

function bot(name: string, skill: Skill, usesShields: boolean): Player<State, Command> {
  return {
    name,
    create(seed) {
      const decide = createBot(seed, skill);
      return usesShields ? decide : (state) => decide({ ...state, shields: NO_SHIELDS });
    },
  };
}

/** Stays in the middle or walks to the left wall, and fires at one angle at a steady rate. */
function parked(direction: Shooter['direction'], degrees: number, ticks: number): Player<State, Command> {
  return {
    name: `${direction === 0 ? 'in the middle' : 'at the wall'}, ${degrees}°, a shot in ${ticks} ticks`,
    create:
      () =>
      ({ tick }) => {
        if (tick === 0)
          return [
            { type: 'move', direction },
            { type: 'turn', steps: degrees / AIM_STEP },
          ];
        return tick % ticks === 0 ? [{ type: 'fire' }] : [];
      },
  };
}

export const kuvid: Lineup<State, Command> = {
  bots: () => [
    bot('beginner', { thinkTicks: 36, noticeTicks: 60, slip: 0.25 }, false),
    bot('steady', { thinkTicks: 21, noticeTicks: 36, slip: 0.12 }, false),
    bot('quick', { thinkTicks: 13, noticeTicks: 22, slip: 0.04 }, false),
    bot('master', { thinkTicks: 8, noticeTicks: 15, slip: 0 }, true),
  ],
  seedCount: 7,
  blindWays: () =>
    ([0, -1] as const).flatMap((direction) =>
      [60, 70, 80].flatMap((degrees) => [15, 22, 30, 45].map((ticks) => parked(direction, degrees, ticks))),
    ),
  outOfBlindReach: 'gold',
};
