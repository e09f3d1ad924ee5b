import { STRENGTHS, type TableRules } from '../engine/definition';
import { recordOf } from '../engine/lists';
import { placesOf } from '../engine/ranking';
import type { Command } from './commands';
import { type Config, configSchema, type Control, firstConfigSchema, seatCount } from './config';
import { byPlace } from './ending';
import { COLOURS, SEAT_NAMES, SEATS } from './measures';
import type { State } from './state';
import { loneHuman, score } from './statistics';

function withSeats(config: Config, controlOf: (seat: number) => Control): Config {
  return { ...config, ...recordOf(COLOURS, (colour) => controlOf(COLOURS.indexOf(colour))) };
}

/** In a race, each player has Red against computers. */
export function forRoom(config: Config): Config {
  return withSeats(config, (seat) => (seat === 0 ? 'human' : 'computer'));
}

export const table: TableRules<Config, State, Command> = {
  seatNames: SEAT_NAMES,
  isUsual: true,
  seat(chosen, people, computers) {
    // All the computers of a match have one strength.
    const strength = STRENGTHS.findLast((each) => computers.includes(each)) ?? chosen.strength;
    const config = (chosen.strength ? configSchema : firstConfigSchema).parse(
      withSeats(chosen.strength ? { ...chosen, strength } : chosen, (seat) =>
        seat < people ? 'human' : seat < people + computers.length ? 'computer' : 'empty',
      ),
    );
    return { config, seatCount: seatCount(config) };
  },
  opening: [{ type: 'run', running: true }],
  asSeat(command, index) {
    const seat = SEATS[index];
    if (seat === undefined || command.type === 'run') return undefined;
    return 'seat' in command ? { ...command, seat } : command;
  },
  standings(state) {
    const players = state.players.filter(({ control }) => control !== 'empty');
    const places = placesOf(players, (one, other) => byPlace(one, other) < 0);
    return players.map((player, seat) => ({
      place: places[seat] ?? 1,
      tally: player.kills,
      score: player === loneHuman(state) ? score(state) : player.killValue,
    }));
  },
  formatTally: (kills) => `${kills} ${kills === 1 ? 'kill' : 'kills'}`,
};
