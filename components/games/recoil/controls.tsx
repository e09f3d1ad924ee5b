import type { ReactElement } from 'react';
import { PointerField } from '@/components/shell/hud/PointerField';
import type { Size } from '@/components/stage/sprite';
import type { Point } from '@/game/engine/math';
import type { Command } from '@/game/recoil/commands';
import type { State } from '@/game/recoil/state';
import { type Action, MENU_ACTIONS } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';
import type { Input } from '@/lib/client/input/input';
import type { Pilot } from '@/lib/client/seat';
import { degreesOf } from './scene/camera';

export const actions: readonly Action[] = [
  { id: 'up', label: 'Fire up', keys: ['ArrowUp', 'KeyW'], pad: ['Pad ↑'] },
  { id: 'down', label: 'Fire down', keys: ['ArrowDown', 'KeyS'], pad: ['Pad ↓'] },
  { id: 'left', label: 'Fire left', keys: ['ArrowLeft', 'KeyA'], pad: ['Pad ←'] },
  { id: 'right', label: 'Fire right', keys: ['ArrowRight', 'KeyD'], pad: ['Pad →'] },
  ...MENU_ACTIONS,
];

export const gestures: Record<Device, string[]> = {
  keys: ['Or hold the mouse button to fire toward the pointer. Let go to coast.'],
  pad: ['Either stick fires in any direction. Let go to coast.'],
  touch: [
    'Lean the stick, or hold a finger on the field, to fire that way.',
    'The ship flies the other way. Let go to coast.',
  ],
};

/** The ship is always in the middle, so a pointer is read from there. */
export function pointerControls(field: Size): ReactElement {
  return <PointerField field={field} origin={{ x: field.width / 2, y: field.height / 2 }} />;
}

const STEP_DEGREES = 2;
/** Aims are recorded 20 times a second at most. */
const AIM_TICKS = 3;

export function createPilot(input: Input): Pilot<State, Command> {
  let aimAt = 0;

  /** A tap that is over within a tick still fires. */
  function wanted(): Point | null {
    const presses = input.takePresses();
    const axis = (less: string, more: string): number => {
      const way = input.newestHeld(less, more) ?? presses.findLast((each) => each === less || each === more);
      return way === undefined ? 0 : way === less ? -1 : 1;
    };
    const keys = { x: axis('left', 'right'), y: axis('up', 'down') };
    if (keys.x || keys.y) return keys;
    const isPointing = input.newestHeld('point') !== undefined || presses.includes('point');
    return input.sticks.right ?? input.sticks.left ?? (isPointing ? input.pointer : null);
  }

  return ({ ship, tick }) => {
    if (tick < aimAt) return [];
    const way = wanted();
    const exact = way && degreesOf(way.x, way.y);
    const degrees =
      exact === null
        ? null
        : (Math.round(exact % 45 === 0 ? exact : STEP_DEGREES * Math.round(exact / STEP_DEGREES)) + 360) %
          360;
    if (degrees === ship.aim) return [];
    aimAt = tick + AIM_TICKS;
    return [degrees === null ? { type: 'coast' } : { type: 'aim', degrees }];
  };
}
