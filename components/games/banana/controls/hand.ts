import { atom } from 'jotai';
import { type Cell, cellAt, pathBetween } from '@/game/banana/board';
import type { Command } from '@/game/banana/commands';
import type { Point } from '@/game/engine/math';
import type { Input } from '@/lib/client/input/input';
import { store } from '@/lib/client/store';
import { neighbourToward } from '../scene/places';

interface Grip {
  cell: Cell;
  isHeld: boolean;
  /** Whether keys or a gamepad, and not a pointer, put it there. */
  isSteered: boolean;
}

/** Where the player's hand is on the board, and the swaps that it has made since the last tick. */
class Hand {
  readonly gripAtom = atom<Grip>({ cell: cellAt(2, 0), isHeld: false, isSteered: false });
  readonly swaps: Command[] = [];

  get grip(): Grip {
    return store.get(this.gripAtom);
  }

  /** Takes a piece up, puts it down, or swaps it with the neighbour that is held. */
  touch(cell: Cell, isSteered: boolean = false): void {
    const { cell: from, isHeld } = this.grip;
    const isSwap = isHeld && pathBetween(from, cell) !== undefined;
    if (isSwap) this.swaps.push({ type: 'swap', from, to: cell });
    store.set(this.gripAtom, { cell, isSteered, isHeld: !isSwap && !(isHeld && from === cell) });
  }

  /** Moves one place, and swaps if it `carries` its piece along. A pointer gives the cell that it `dragged`. */
  move(way: Point, carries: boolean, dragged?: Cell): void {
    const from = dragged ?? this.grip.cell;
    const to = neighbourToward(from, way);
    if (to !== undefined && carries) this.swaps.push({ type: 'swap', from, to });
    store.set(this.gripAtom, { cell: to ?? from, isSteered: dragged === undefined, isHeld: false });
  }
}

const hands = new WeakMap<Input, Hand>();

/** The same for a seat's pilot and its scene. */
export function handOf(input: Input): Hand {
  const hand = hands.get(input) ?? new Hand();
  hands.set(input, hand);
  return hand;
}
