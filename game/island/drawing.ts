import { TICKS_PER_SECOND } from '../engine/definition';
import { nextIndex } from '../engine/random';
import type { Emit } from './commands';
import { FORT_CHANCE, fortsHeld } from './forts';
import { regionsHeld } from './regions';
import { skillOf } from './rivals';
import { type Card, isPerson, type Player, type State } from './state';

export function drawTicks(state: Pick<State, 'map' | 'config'>, seat: number): number {
  return (
    (isPerson(state, seat) ? state.config.drawWait : skillOf(state, seat).rivalDrawWait) * TICKS_PER_SECOND
  );
}

/** Low cards are the lower half of the values, and high cards the rest. */
export function drawCard(state: State, { seat, deck }: Player): Card {
  const { topCard, highChance } = state.config;
  const lows = Math.floor(topCard / 2);
  const chance = isPerson(state, seat) ? highChance : skillOf(state, seat).rivalHighChance;
  const isHigh = nextIndex(deck, 100) < chance + FORT_CHANCE * fortsHeld(state, seat);
  const value = 1 + (isHigh ? lows + nextIndex(deck, topCard - lows) : nextIndex(deck, lows));
  return { id: state.nextId++, value };
}

export function drawDue(state: State, emit: Emit): void {
  for (const player of state.players) {
    if (player.isOut || state.tick < player.drawAt) continue;
    const { seat, hand } = player;
    player.drawAt = state.tick + drawTicks(state, seat);
    const length = Math.min(1 + regionsHeld(state, seat), state.config.handLimit - hand.length);
    const cards = Array.from({ length }, () => drawCard(state, player));
    hand.push(...cards);
    if (length > 0) emit({ type: 'drew', seat, cards });
  }
}
