import { at } from './at';
import type { State } from './state';

/** The seat that holds every town of a region, if one does. */
export function holderOf({ map, towns }: State, region: number): number | null {
  const [first = null, ...rest] = towns
    .filter(({ id }) => at(map.towns, id).region === region)
    .map(({ owner }) => owner);
  return rest.every((owner) => owner === first) ? first : null;
}

export function regionsHeld(state: State, seat: number): number {
  return state.map.regions.filter((_, region) => holderOf(state, region) === seat).length;
}
