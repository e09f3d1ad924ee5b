import { createBot, type Skill } from '@/game/boxes/bot';
import type { Command } from '@/game/boxes/commands';
import type { Kind } from '@/game/boxes/kinds';
import { BEAT_TICKS } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';
import type { Lineup, Player } from './players';

function bot(name: string, skill: Skill): Player<State, Command> {
  return { name, create: (seed) => createBot(seed, skill) };
}

/** Starts the battle and holds some of Red's keys, with the cursor left where it began. */
function holder(...kinds: Kind[]): Player<State, Command> {
  return {
    name: `held ${kinds.join(' and ')}`,
    create:
      () =>
      ({ running, clock }) => {
        if (!running) return [{ type: 'run', running: true }];
        return clock % BEAT_TICKS === 0 ? kinds.map((kind) => ({ type: 'buy', seat: 0, kind })) : [];
      },
  };
}

export const boxes: Lineup<State, Command> = {
  bots: () => [
    bot('beginner', { thinkTicks: 300, spots: 1 }),
    bot('careful', { thinkTicks: 150, spots: 3 }),
    bot('choosy', { thinkTicks: 90, spots: 15 }),
    bot('master', { thinkTicks: 48, spots: 40 }),
  ],
  // What the computers happen to buy moves the score as much as skill does.
  seedCount: 15,
  // In Party, four people who all hold Armored make the highest score there is, so no mark can lie above it.
  blindWays: (preset) =>
    preset === 'party'
      ? []
      : [
          holder('ranged'),
          holder('regular'),
          holder('armored'),
          holder('ranged', 'regular'),
          holder('ranged', 'armored'),
          holder('regular', 'ranged', 'armored'),
        ],
  outOfBlindReach: 'silver',
};
