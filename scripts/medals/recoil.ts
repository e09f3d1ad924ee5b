import { recordOf } from '@/game/engine/lists';
import { createBot, type Skill } from '@/game/recoil/bot';
import type { Command } from '@/game/recoil/commands';
import { type Quadrant, QUADRANTS } from '@/game/recoil/config';
import type { State } from '@/game/recoil/state';
import { type Weapon, WEAPON_IDS } from '@/game/recoil/weapons';
import type { Lineup, Player } from './players';

function fourOf(weapon: Weapon): Record<Quadrant, Weapon> {
  return recordOf(QUADRANTS, () => weapon);
}

function bot(name: string, [weapon, other]: [Weapon, Weapon], skill: Skill): Player<State, Command> {
  return {
    name,
    style: { northWest: weapon, northEast: other, southEast: weapon, southWest: other },
    create: (seed) => createBot(seed, skill),
  };
}

/** Holds one aim, or turns it by `turn` degrees six times a second. It buys a fan whenever it can. */
function blind(weapon: Weapon, degrees: number, turn: number): Player<State, Command> {
  return {
    name: `four of ${weapon}, ${turn === 0 ? `held at ${degrees}°` : `spun at ${6 * turn}° a second`}`,
    style: fourOf(weapon),
    create:
      () =>
      ({ tick, hasOffer }) =>
        hasOffer
          ? [{ type: 'refit', refit: 'fan' }]
          : tick === 0 || (turn !== 0 && tick % 10 === 0)
            ? [{ type: 'aim', degrees: (degrees + (turn * tick) / 10) % 360 }]
            : [],
  };
}

export const recoil: Lineup<State, Command> = {
  bots: () => [
    bot('beginner', ['machine', 'rocket'], { thinkTicks: 50, tremor: 20, greed: 0.3 }),
    bot('steady', ['machine', 'rocket'], { thinkTicks: 30, tremor: 9, greed: 0.7 }),
    bot('quick', ['machine', 'rocket'], { thinkTicks: 18, tremor: 4, greed: 1 }),
    bot('master', ['laser', 'machine'], { thinkTicks: 11, tremor: 2, greed: 1 }),
  ],
  seedCount: 11,
  blindWays: () =>
    WEAPON_IDS.flatMap((weapon) => [blind(weapon, 45, 0), blind(weapon, 90, 0), blind(weapon, 0, 45)]),
  outOfBlindReach: 'silver',
};
