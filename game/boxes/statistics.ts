import { sumOf } from '../engine/math';
import { KINDS, TRAITS } from './kinds';
import type { Player, State } from './state';

export function populationOf({ counts }: Player): number {
  return sumOf(KINDS, (kind) => counts[kind] * TRAITS[kind].population);
}

export type Statistic =
  | 'regular'
  | 'armored'
  | 'ranged'
  | 'population'
  | 'kills'
  | 'killValue'
  | 'killsPerDeath'
  | 'valuePerDeath'
  | 'money';

export function statisticsOf(player: Player): Record<Statistic, number> {
  const { counts, kills, killValue, deaths, money } = player;
  return {
    regular: counts.regular,
    armored: counts.armored,
    ranged: counts.ranged,
    population: populationOf(player),
    kills,
    killValue,
    money,
    killsPerDeath: kills / Math.max(1, deaths),
    valuePerDeath: killValue / Math.max(1, deaths),
  };
}

export function humansOf({ players }: State): Player[] {
  return players.filter(({ control }) => control === 'human');
}

export function loneHuman(state: State): Player | undefined {
  const humans = humansOf(state);
  return humans.length === 1 ? humans[0] : undefined;
}

/** The winner's lead in kills over the next army, unless a lone human has lost. */
export function winningLead(state: State): number {
  const winner = state.players.find(({ seat }) => seat === state.ending?.winner);
  if (!winner || winner !== (loneHuman(state) ?? winner)) return 0;
  return Math.max(
    0,
    winner.kills - Math.max(...state.players.map((each) => (each === winner ? 0 : each.kills))),
  );
}

export function leadBonus(state: State): number {
  return winningLead(state) * state.rules.leadPoints[loneHuman(state) ? 'lone' : 'others'];
}

/** A lone human's kill value or, in any other match, the highest; and the bonus for a winning lead. */
export function score(state: State): number {
  const value = loneHuman(state)?.killValue ?? Math.max(...state.players.map(({ killValue }) => killValue));
  return value + leadBonus(state);
}

export function isRanked(state: State): boolean {
  return loneHuman(state) !== undefined && state.drawn === 0;
}

export function isWon(state: State): boolean {
  const winner = state.ending?.winner ?? null;
  return winner !== null && state.players[winner] === loneHuman(state);
}
