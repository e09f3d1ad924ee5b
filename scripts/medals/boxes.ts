import { createBot } from '@/game/boxes/bot';
import { objectionToBuying } from '@/game/boxes/buying';
import { nearestFreeBase } from '@/game/boxes/computer/plans';
import { basesOf, homeOf } from '@/game/boxes/bases';
import type { Command } from '@/game/boxes/commands';
import { type Kind, TRAITS } from '@/game/boxes/kinds';
import { BEAT_TICKS, FIELD, type SeatIndex } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';
import { humansOf } from '@/game/boxes/statistics';
import { distance, type Point, sumOf } from '@/game/engine/math';
import { createRandom, nextIndex, type Random } from '@/game/engine/random';
import type { Lineup, Player } from './players';

interface Skill {
  /** Between two moves of the cursor. */
  thinkTicks: number;
  /** The places that it weighs before each move. */
  spotCount: number;
  /** How much it cares that the nearest enemies are Armored, which are worth double. */
  greed: number;
  /** How much it cares to be out of enemies' reach. */
  caution: number;
  /** It saves its money until a place is worth this much. */
  least: number;
}

/** The enemies that a squad is likely to shoot first. */
const FIRST_TARGETS = 10;
/** How near an enemy of each kind is a danger to Ranged, in pixels. */
const REACH: Record<Kind, number> = { regular: 220, armored: 100, ranged: 300, wall: 0 };

function worthOf(state: State, seat: SeatIndex, spot: Point, skill: Skill): number {
  const enemies = state.boxes
    .filter((box) => box.seat !== seat)
    .map((box) => ({ kind: box.kind, gap: distance(box, spot) }))
    .sort((a, b) => a.gap - b.gap);
  const prize = sumOf(enemies.slice(0, FIRST_TARGETS), ({ kind }) => TRAITS[kind].killValue - 1);
  const danger = enemies.filter(({ kind, gap }) => gap < REACH[kind]).length;
  return skill.greed * prize - skill.caution * danger - distance(spot, homeOf(seat)) / FIELD.width;
}

function chooseSpot(state: State, seat: SeatIndex, skill: Skill, random: Random): Point | undefined {
  const spots = Array.from({ length: skill.spotCount }, () => {
    const spot = { x: nextIndex(random, FIELD.width), y: nextIndex(random, FIELD.height) };
    return { spot, worth: worthOf(state, seat, spot, skill) };
  });
  return spots.filter(({ worth }) => worth >= skill.least).sort((a, b) => b.worth - a.worth)[0]?.spot;
}

/** Plays every human seat: it takes a base, then buys Ranged, no faster than a held key does. */
function bot(name: string, skill: Skill): Player<State, Command> {
  return {
    name,
    create(seed) {
      const random = createRandom(seed, 'bot');
      const thinkAt: number[] = [];
      const spots: (Point | undefined)[] = [];
      return (state) => {
        if (!state.running) return [{ type: 'run', running: true }];
        if (state.clock % BEAT_TICKS !== 0) return [];
        return humansOf(state).flatMap((player): Command[] => {
          const { seat } = player;
          if (objectionToBuying(state, player, 'ranged')) return [];
          if (state.clock < (thinkAt[seat] ?? 0))
            return spots[seat] ? [{ type: 'buy', seat, kind: 'ranged' }] : [];
          thinkAt[seat] = state.clock + skill.thinkTicks;
          const base = basesOf(state, seat).length === 0 ? nearestFreeBase(state, homeOf(seat)) : undefined;
          const spot = base ?? chooseSpot(state, seat, skill, random);
          spots[seat] = spot;
          return spot ? [{ type: 'point', seat, x: spot.x, y: spot.y }] : [];
        });
      };
    },
  };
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

/** Plays Red, and leaves the other human seats to the game's own bot, which buys every kind. */
function withGuests(red: Player<State, Command>): Player<State, Command> {
  const isRed = (command: Command): boolean => !('seat' in command) || command.seat === 0;
  return {
    name: red.name,
    create(seed) {
      const own = red.create(seed);
      const guests = createBot(seed);
      return (state) => [...own(state).filter(isRed), ...guests(state).filter((command) => !isRed(command))];
    },
  };
}

const BEGINNER = bot('beginner', { thinkTicks: 180, spotCount: 1, greed: 0, caution: 0, least: -Infinity });
const STRONGER = [
  bot('careful', { thinkTicks: 90, spotCount: 15, greed: 0, caution: 1, least: -Infinity }),
  bot('choosy', { thinkTicks: 60, spotCount: 30, greed: 1, caution: 3, least: 0 }),
  bot('greedy', { thinkTicks: 45, spotCount: 40, greed: 1, caution: 0.5, least: 4 }),
];

export const boxes: Lineup<State, Command> = {
  bots: (preset) => [BEGINNER, ...STRONGER.map((each) => (preset === 'Party' ? withGuests(each) : each))],
  // What the computers happen to buy moves the score as much as skill does.
  seedCount: 31,
  // In Party, four people who all hold Armored make the highest score there is, so no mark can lie above it.
  blindWays: (preset) =>
    preset === 'Party'
      ? []
      : [
          holder('ranged'),
          holder('regular'),
          holder('armored'),
          holder('ranged', 'regular'),
          holder('ranged', 'armored'),
        ],
  outOfBlindReach: 'silver',
};
