import { STRENGTHS, type TableRules } from '../engine/definition';
import { placesOf } from '../engine/ranking';
import type { Command } from './commands';
import type { Config } from './config';
import { leadOf } from './ending';
import { mapOf } from './map/shipped';
import { score } from './score';
import { SKILLS } from './skill';
import { HUMAN, type Player, type State } from './state';
import { townsOf } from './towns';

export function asSeat(command: Command, seat: number): Command {
  const own: Command = { ...command, seat };
  if (seat === HUMAN) delete own.seat;
  return own;
}

export const table: TableRules<Config, State, Command> = {
  seatNames: ['Azure', 'Crimson', 'Violet', 'Amber'],
  isUsual: false,
  seat(chosen, people, computers) {
    const seatCount = Math.min(people + computers.length, mapOf(chosen.map).homes.length);
    const strength = STRENGTHS.findLast((each) => computers.includes(each));
    const seats = { people: Math.min(people, seatCount), rivals: seatCount - 1 };
    return { config: { ...chosen, ...(strength && SKILLS[strength]), ...seats }, seatCount };
  },
  opening: [],
  asSeat,
  standings(state) {
    const beats = (one: Player, other: Player): boolean =>
      one.isOut === other.isOut ? leadOf(state, one.seat, other.seat) > 0 : other.isOut;
    return placesOf(state.players, beats).map((place, seat) => ({
      place,
      tally: townsOf(state, seat).length,
      score: score(state, seat),
    }));
  },
  formatTally: (towns) => `${towns} ${towns === 1 ? 'town' : 'towns'}`,
};
