import { type Action, MENU_ACTIONS } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';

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
