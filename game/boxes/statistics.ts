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
    ...{ regular: counts.regular, armored: counts.armored, ranged: counts.ranged },
    ...{ population: populationOf(player), kills, killValue, money },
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

/** A lone human's kill value or, in any other match, the highest. */
export function score(state: State): number {
  return loneHuman(state)?.killValue ?? Math.max(...state.players.map(({ killValue }) => killValue));
}

export function isRanked(state: State): boolean {
  return loneHuman(state) !== undefined && state.drawn === 0;
}
