import { type Element, nameOf } from '@/game/elements/elements';

/** As the game's definition writes it: Alpha-b. */
export function blockerName(element: Element): string {
  return `${nameOf(element)}-b`;
}

/** As the game's definition writes it: +Alpha-b. */
export function powerupName(element: Element): string {
  return `+${blockerName(element)}`;
}
