import { atom } from 'jotai';
import { type Cell, cellAt, pathBetween } from '@/game/banana/board';
import type { Command } from '@/game/banana/commands';
import type { State } from '@/game/banana/state';
import type { Point } from '@/game/engine/math';
import type { Controls } from '@/lib/client/input/controls';
import type { Input } from '@/lib/client/input/input';
import { Repeat } from '@/lib/client/input/repeat';
import { store } from '@/lib/client/store';
import { neighbourToward } from '../scene/places';

const WAYS: Record<string, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

interface Cursor {
  cell: Cell;
  /** Whether its piece is picked up. */
  isHeld: boolean;
  /** Whether keys or a gamepad, and not a pointer, put it there. */
  isSteered: boolean;
}

export class BananaControls implements Controls<State, Command> {
  readonly cursorAtom = atom<Cursor>({ cell: cellAt(2, 0), isHeld: false, isSteered: false });
  /** Made since the last tick. */
  private readonly swaps: Command[] = [];
  private readonly moveRepeat = new Repeat(18, 7);

  constructor(readonly input: Input) {}

  private get cursor(): Cursor {
    return store.get(this.cursorAtom);
  }

  /** Takes a piece up, puts it down, or swaps it with the neighbour that is held. */
  touch(cell: Cell, isSteered: boolean = false): void {
    const { cell: from, isHeld } = this.cursor;
    const isSwap = isHeld && pathBetween(from, cell) !== undefined;
    if (isSwap) this.swaps.push({ type: 'swap', from, to: cell });
    store.set(this.cursorAtom, { cell, isSteered, isHeld: !isSwap && !(isHeld && from === cell) });
  }

  /** Moves one place, and swaps if it `carries` its piece along. A pointer gives the cell that it `dragged`. */
  move(way: Point, carries: boolean, dragged?: Cell): void {
    const from = dragged ?? this.cursor.cell;
    const to = neighbourToward(from, way);
    // A swap that leads off the board is still given, so that the rules say why not.
    if (carries) this.swaps.push({ type: 'swap', from, to: to ?? from });
    store.set(this.cursorAtom, { cell: to ?? from, isSteered: dragged === undefined, isHeld: false });
  }

  decide({ tick }: State): Command[] {
    for (const press of this.input.takePresses()) {
      const way = WAYS[press.replace('swap-', '')];
      if (way) this.move(way, this.cursor.isHeld || press.startsWith('swap-'));
      else if (press === 'hold') this.touch(this.cursor.cell, true);
      this.moveRepeat.start(tick);
    }
    const held = WAYS[this.input.newestHeld(...Object.keys(WAYS)) ?? ''];
    if (held && !this.cursor.isHeld && this.moveRepeat.take(tick)) this.move(held, false);
    return this.swaps.splice(0);
  }
}
