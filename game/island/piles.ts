import { sumOf } from '../engine/math';
import type { Card } from './state';

export function valueOf(cards: readonly Card[]): number {
  return sumOf(cards, ({ value }) => value);
}

export function idsOf(cards: readonly Card[]): number[] {
  return cards.map(({ id }) => id);
}

/** Whether each id is of a different card in the pile. */
export function holdsAll(pile: readonly Card[], ids: readonly number[]): boolean {
  return pile.filter(({ id }) => ids.includes(id)).length === ids.length;
}

/** Takes cards that the pile holds out of it, in the order of their ids. */
export function takeOut(pile: Card[], ids: readonly number[]): Card[] {
  return ids.flatMap((id) => pile.splice(idsOf(pile).indexOf(id), 1));
}
