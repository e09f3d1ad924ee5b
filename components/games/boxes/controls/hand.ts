import type { Command } from '@/game/boxes/commands';
import type { Point } from '@/game/engine/math';
import type { Input } from '@/lib/client/input/input';

/** What a mouse or finger has done on the field, until the pilot takes it. */
interface Hand {
  /** Obstacles drawn and deleted. */
  orders: Command[];
  /** Where a lone player wants their cursor. */
  aim?: Point;
}

const hands = new WeakMap<Input, Hand>();

export function handOf(input: Input): Hand {
  const hand = hands.get(input) ?? { orders: [] };
  hands.set(input, hand);
  return hand;
}

export function aimAt(input: Input, place: Point): void {
  handOf(input).aim = place;
}
