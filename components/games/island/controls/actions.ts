import { MAX_PILE } from '@/game/island/skill';
import { type Action, MENU_ACTIONS } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';

export const actions: readonly Action[] = [
  { id: 'left', label: 'Town to the left', keys: ['ArrowLeft'], pad: ['Stick ←', 'Pad ←'] },
  { id: 'right', label: 'Town to the right', keys: ['ArrowRight'], pad: ['Stick →', 'Pad →'] },
  { id: 'up', label: 'Town above', keys: ['ArrowUp'], pad: ['Stick ↑', 'Pad ↑'] },
  { id: 'down', label: 'Town below', keys: ['ArrowDown'], pad: ['Stick ↓', 'Pad ↓'] },
  { id: 'town', label: 'Open, place or send', keys: ['Space'], pad: ['A'] },
  { id: 'hand', label: 'Whole hand', keys: ['KeyA'], pad: ['Y'] },
  { id: 'previous', label: 'Previous card', keys: ['KeyQ'], pad: ['LB'] },
  { id: 'next', label: 'Next card', keys: ['KeyE'], pad: ['RB'] },
  { id: 'pick', label: 'Select that card', keys: ['KeyW'], pad: ['X'] },
  { id: 'cancel', label: 'Let go', keys: ['KeyX', 'Backspace'], pad: ['B'] },
  ...MENU_ACTIONS,
  ...Array.from({ length: MAX_PILE }, (_, index) => ({
    id: `card-${index}`,
    label: `Card ${index + 1}`,
    keys: [`Digit${(index + 1) % 10}`],
  })),
];

export const gestures: Record<Device, string[]> = {
  keys: [
    'Drag cards onto a town, or one town onto another. Clicking one and then the other does the same.',
    'Keys select from the open town, or else from your hand.',
  ],
  pad: ['Cards are picked from the open town, or else from your hand.'],
  touch: [
    'Drag a card from your hand onto a town of yours, or tap the card and then the town.',
    'Drag from your town to another to send all its spare cards.',
    'To send only some: tap your town, tap those cards, then tap where they should go.',
  ],
};
