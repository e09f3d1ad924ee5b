import type { Command } from '@/game/kuvid/commands';
import { ELEMENTS, nameOf, SHIELDS } from '@/game/elements/elements';
import { type Action, MENU_ACTIONS } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';

export const actions: readonly Action[] = [
  { id: 'left', label: 'Move left', keys: ['ArrowLeft'], pad: ['Stick ←'] },
  { id: 'right', label: 'Move right', keys: ['ArrowRight'], pad: ['Stick →'] },
  { id: 'aim-left', label: 'Aim left', keys: ['KeyA'], pad: ['LB'] },
  { id: 'aim-right', label: 'Aim right', keys: ['KeyD'], pad: ['RB'] },
  { id: 'fire', label: 'Fire', keys: ['ArrowUp', 'Space'], pad: ['A', 'RT'] },
  { id: 'switch', label: 'Switch atom', keys: ['KeyC'], pad: ['X'] },
  { id: 'blender', label: 'Blender', keys: ['KeyB'], pad: ['Y'] },
  { id: 'next-powerup', label: 'Next powerup', keys: [], pad: ['B'] },
  ...MENU_ACTIONS,
  // While the blender is open, these four pick its elements by rank. The buttons on screen are `apply-eta` and so on.
  ...SHIELDS.map((shield, index) => ({
    id: `shield-${shield}`,
    label: `${nameOf(shield)} shield`,
    keys: [`Digit${index + 1}`],
    pad: (['Pad ←', 'Pad ↑', 'Pad →', 'Pad ↓'] as const).slice(index, index + 1),
  })),
  ...ELEMENTS.map((element, index) => ({
    id: `powerup-${element}`,
    label: `${nameOf(element)} powerup`,
    keys: [`Digit${index + 5}`],
  })),
];

export const gestures: Record<Device, string[]> = {
  keys: ['Click the sky to aim and fire. Click a ringed molecule, and the gun leads it.'],
  pad: ['The right stick aims too.'],
  touch: [
    'Tap a ringed molecule: the gun turns, leads it and fires.',
    'Your left thumb moves the shooter. Your right thumb aims and fires by hand.',
    'Tap the loaded atom to switch it, a shield to put it on, and a caught powerup to load it.',
  ],
};

export function actionOf(command: Command): string {
  switch (command.type) {
    case 'shield':
      return `apply-${command.shield}`;
    case 'load':
      return `powerup-${command.element}`;
    case 'send':
      return `send-${command.attack}`;
    case 'convert':
      return 'blender';
    case 'turn':
      return command.steps < 0 ? 'aim-left' : 'aim-right';
    default:
      return command.type;
  }
}
