import { nameOf, SHIELDS } from '@/game/elements/elements';
import type { Command } from '@/game/outbreak/commands';
import { type Action, MENU_ACTIONS } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';

export const actions: readonly Action[] = [
  { id: 'left', label: 'Move left', keys: ['ArrowLeft'], pad: ['Stick ←'] },
  { id: 'right', label: 'Move right', keys: ['ArrowRight'], pad: ['Stick →'] },
  { id: 'aim-left', label: 'Aim left', keys: ['KeyA'], pad: ['LB'] },
  { id: 'aim-right', label: 'Aim right', keys: ['KeyD'], pad: ['RB'] },
  { id: 'fire', label: 'Fire', keys: ['Space', 'ArrowUp'], pad: ['RT', 'A'] },
  { id: 'switch', label: 'Swap atoms', keys: ['KeyS', 'ArrowDown', 'KeyC'], pad: ['LT', 'X'] },
  { id: 'powerup', label: 'Powerup', keys: ['KeyW'], pad: ['B'] },
  { id: 'blend', label: 'Blender', keys: ['KeyE', 'KeyB'], pad: ['Y'] },
  // Between waves, the first three pick an upgrade.
  ...SHIELDS.map((shield, index) => ({
    id: `shield-${shield}`,
    label: `${nameOf(shield)} shield`,
    keys: [`Digit${index + 1}`],
    pad: (['Pad ←', 'Pad ↑', 'Pad →', 'Pad ↓'] as const).slice(index, index + 1),
  })),
  ...MENU_ACTIONS,
];

export const gestures: Record<Device, string[]> = {
  keys: [
    'With a mouse, point and click to fire, and right-click to swap. Once you have clicked, the aim keys move the shooter.',
    'Tap an aim key for one degree, and hold it to turn fast.',
  ],
  pad: ['The right stick aims, and the bumpers trim the aim by a degree.'],
  touch: [
    'Drag on the sky to aim, and let go to fire. Or tap a molecule. To hold your fire, drag down to the gun.',
    'Drag along the rail to move.',
    'Tap a button to swap atoms, or to use a shield, the blender or a powerup.',
  ],
};

export function actionOf(command: Command): string {
  if (command.type === 'shield') return `shield-${command.shield}`;
  return command.type === 'load' ? 'powerup' : command.type;
}
