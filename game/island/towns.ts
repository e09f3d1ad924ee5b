import { at } from './at';
import { titleOf } from './map/format';
import type { Card, Fight, State, Town } from './state';

export function townName({ map }: Pick<State, 'map'>, town: number): string {
  return titleOf(at(map.towns, town).name);
}

export function fightAt({ fights }: State, town: number): Fight | undefined {
  return fights.find((fight) => fight.town === town);
}

export function townsOf({ towns }: State, seat: number): Town[] {
  return towns.filter(({ owner }) => owner === seat);
}

/** All but the stationed card. */
export function spareOf({ cards }: Town): Card[] {
  return cards.slice(1);
}

/** Why a seat can give no order in a town, if it cannot. */
export function whyClosed(state: State, seat: number, town: number): string | undefined {
  if (town >= state.towns.length) return 'There is no such town.';
  if (at(state.towns, town).owner !== seat) return `${townName(state, town)} is not yours.`;
  if (fightAt(state, town)) return `${townName(state, town)} is under attack.`;
}
