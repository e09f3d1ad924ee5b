import { isFort } from './map/format';
import type { State } from './state';
import { townsOf } from './towns';

/** What each fort that a player holds adds to their chance of a high card, in percent. */
export const FORT_CHANCE = 20;

/** A home's walls bring no better cards. */
export function fortsHeld(state: State, seat: number): number {
  return townsOf(state, seat).filter(({ id }) => isFort(state.map, id)).length;
}
