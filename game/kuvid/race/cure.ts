import { type Element, ELEMENTS } from '../../elements/elements';
import type { State } from '../state';

export function lacks({ catches, config }: State, element: Element): boolean {
  return catches[element] < config.cure;
}

export function hasCure(state: State): boolean {
  return state.race !== null && !ELEMENTS.some((element) => lacks(state, element));
}
