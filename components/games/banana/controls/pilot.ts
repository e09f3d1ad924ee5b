import type { Command } from '@/game/banana/commands';
import type { State } from '@/game/banana/state';
import type { Point } from '@/game/engine/math';
import { type Action, MENU_ACTIONS } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';
import type { Input } from '@/lib/client/input/input';
import type { Pilot } from '@/lib/client/seat';
import { handOf } from './hand';

export const actions: readonly Action[] = [
  { id: 'up', label: 'Cursor up', keys: ['ArrowUp'], pad: ['Pad ↑', 'Stick ↑'] },
  { id: 'down', label: 'Cursor down', keys: ['ArrowDown'], pad: ['Pad ↓', 'Stick ↓'] },
  { id: 'left', label: 'Cursor left', keys: ['ArrowLeft'], pad: ['Pad ←', 'Stick ←'] },
  { id: 'right', label: 'Cursor right', keys: ['ArrowRight'], pad: ['Pad →', 'Stick →'] },
  { id: 'hold', label: 'Pick up, put down', keys: ['Space'], pad: ['A'] },
  { id: 'swap-up', label: 'Swap up', keys: ['KeyW'] },
  { id: 'swap-down', label: 'Swap down', keys: ['KeyS'] },
  { id: 'swap-left', label: 'Swap left', keys: ['KeyA'] },
  { id: 'swap-right', label: 'Swap right', keys: ['KeyD'] },
  ...MENU_ACTIONS,
];

export const gestures: Record<Device, string[]> = {
  keys: [
    'A piece that is picked up swaps the way that you move. Or drag it, or click it and then a neighbour.',
  ],
  pad: ['A piece that is picked up swaps the way that you move.'],
  touch: ['Drag a piece toward a neighbour, or tap one and then the other.'],
};

const WAYS: Record<string, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
/** Ticks until a held key moves the cursor again, at first and from then on. */
const REPEAT = { first: 18, next: 7 };

export function createPilot(input: Input): Pilot<State, Command> {
  const hand = handOf(input);
  let repeatAt = 0;
  return ({ tick }) => {
    for (const press of input.takePresses()) {
      const way = WAYS[press.replace('swap-', '')];
      if (way) hand.move(way, hand.grip.isHeld || press.startsWith('swap-'));
      else if (press === 'hold') hand.touch(hand.grip.cell, true);
      repeatAt = tick + REPEAT.first;
    }
    const held = WAYS[input.newestHeld(...Object.keys(WAYS)) ?? ''];
    if (held && tick >= repeatAt && !hand.grip.isHeld) {
      hand.move(held, false);
      repeatAt = tick + REPEAT.next;
    }
    return hand.swaps.splice(0);
  };
}
