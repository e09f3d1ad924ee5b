import type { Event } from '@/game/boxes/commands';
import type { Limit } from '@/game/boxes/config';
import type { Kind } from '@/game/boxes/kinds';
import { SEAT_NAMES } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';

export const LIMIT_NAMES: Record<Limit, string> = {
  kill: 'Kill limit',
  death: 'Death limit',
  spawn: 'Spawn limit',
  population: 'Population limit',
};

export const LIMIT_MEANINGS: Record<Limit, string> = {
  kill: 'The kills that win',
  death: 'The deaths at which a player loses',
  spawn: 'The most boxes that a player may buy',
  population: 'The most on the field, all armies together',
};

export const CHARACTERS: Record<Kind, string> = {
  regular: 'Fast. Runs down Ranged.',
  armored: 'Slow. Shrugs off Regular.',
  ranged: 'Frail. Picks off Armored.',
  wall: 'Fixed. Draws the attack.',
};

export function describeEnding({ ending }: State): string {
  if (!ending || ending.winner === null) return 'A draw';
  const how = {
    kills: 'wins on kills',
    survival: 'is the last one left',
    spent: 'wins, as no one can fight on',
    time: 'wins as time runs out',
  };
  return `${SEAT_NAMES[ending.winner]} ${how[ending.cause]}`;
}

export function describeEvent(event: Event, { bases, players }: State): string | undefined {
  switch (event.type) {
    case 'started':
    case 'stopped':
      return `The battle has ${event.type}.`;
    case 'killed': {
      const { kills } = players[event.by];
      return kills % 100 === 0 ? `${SEAT_NAMES[event.by]} has ${kills} kills.` : undefined;
    }
    case 'captured':
      return bases.length < 48 ? `${SEAT_NAMES[event.seat]} captures a base.` : undefined;
    case 'teleported':
      return `${SEAT_NAMES[event.seat]} teleports onto ${SEAT_NAMES[event.onto]}.`;
    case 'eliminated':
      return `${SEAT_NAMES[event.seat]} is out.`;
    default:
      return undefined;
  }
}
