import type { Command } from '@/game/kuvid/commands';
import { ELEMENTS, nameOf, SHIELDS } from '@/game/kuvid/elements';
import type { Action } from '@/lib/client/input/input';

export const actions: readonly Action[] = [
  { id: 'left', label: 'Move left', keys: ['ArrowLeft'] },
  { id: 'right', label: 'Move right', keys: ['ArrowRight'] },
  { id: 'aim-left', label: 'Aim left', keys: ['KeyA'] },
  { id: 'aim-right', label: 'Aim right', keys: ['KeyD'] },
  { id: 'fire', label: 'Fire', keys: ['ArrowUp', 'Space'] },
  { id: 'switch', label: 'Switch atom', keys: ['KeyC'] },
  { id: 'blender', label: 'Blender', keys: ['KeyB'] },
  { id: 'pause', label: 'Pause', keys: ['KeyP', 'Escape'] },
  { id: 'resume', label: 'Resume', keys: ['KeyR'] },
  { id: 'save', label: 'Save (paused)', keys: ['KeyS'] },
  { id: 'load', label: 'Load (paused)', keys: ['KeyL'] },
  // While the blender is open, these four pick its elements by rank.
  ...SHIELDS.map((shield, index) => ({
    id: `shield-${shield}`,
    label: `${nameOf(shield)} shield`,
    keys: [`Digit${index + 1}`],
  })),
  ...ELEMENTS.map((element, index) => ({
    id: `powerup-${element}`,
    label: `${nameOf(element)} powerup`,
    keys: [`Digit${index + 5}`],
  })),
];

export function actionOf(command: Command): string {
  switch (command.type) {
    case 'shield':
      return `shield-${command.shield}`;
    case 'load':
      return `powerup-${command.element}`;
    case 'convert':
      return 'blender';
    case 'turn':
      return command.steps < 0 ? 'aim-left' : 'aim-right';
    default:
      return command.type;
  }
}
