import type { Size } from '@/components/stage/sprite-art';
import type { Point } from '@/game/engine/math';
import type { Command } from '@/game/recoil/commands';
import type { State } from '@/game/recoil/state';
import { type Refit, REFITS } from '@/game/recoil/weapons';
import { type Action, MENU_ACTIONS } from '@/lib/client/input/actions';
import type { Controls } from '@/lib/client/input/controls';
import type { Device } from '@/lib/client/input/device';
import type { Input } from '@/lib/client/input/input';
import { Repeat } from '@/lib/client/input/repeat';
import { degreesOf, onScreen } from './scene/camera';

export const actions: readonly Action[] = [
  { id: 'up', label: 'Fire up', keys: ['ArrowUp', 'KeyW'], pad: ['Pad ↑'] },
  { id: 'down', label: 'Fire down', keys: ['ArrowDown', 'KeyS'], pad: ['Pad ↓'] },
  { id: 'left', label: 'Fire left', keys: ['ArrowLeft', 'KeyA'], pad: ['Pad ←'] },
  { id: 'right', label: 'Fire right', keys: ['ArrowRight', 'KeyD'], pad: ['Pad →'] },
  { id: 'rapid', label: 'Refit: Rapid', keys: ['Digit1'], pad: ['X'] },
  { id: 'heavy', label: 'Refit: Heavy', keys: ['Digit2'], pad: ['Y'] },
  { id: 'fan', label: 'Refit: Fan', keys: ['Digit3'], pad: ['B'] },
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

const STEP_DEGREES = 2;
/** Aims are recorded 20 times a second at most. */
const AIM_TICKS = 3;

/** In steps, but for the keys' diagonals. */
function roundedAim(exact: number): number {
  return (Math.round(exact % 45 === 0 ? exact : STEP_DEGREES * Math.round(exact / STEP_DEGREES)) + 360) % 360;
}

export class RecoilControls implements Controls<State, Command> {
  /** Of the picture that the pointer is over. */
  private bounds: Size = { width: 0, height: 0 };
  private readonly aimRepeat = new Repeat(AIM_TICKS);

  /** Made since the last aim. */
  private presses: string[] = [];

  constructor(readonly input: Input) {}

  private takeChoice(): Refit | undefined {
    this.presses.push(...this.input.takePresses());
    return REFITS.find((refit) => this.presses.includes(refit));
  }

  /** A lone player may take their time over a refit. */
  isWaiting({ hasOffer }: State): boolean {
    if (!hasOffer || this.takeChoice()) return false;
    this.presses = [];
    return true;
  }

  resize(bounds: Size): void {
    this.bounds = bounds;
  }

  private wantedWay(state: State): Point | null {
    const { input } = this;
    const presses = this.presses.splice(0);
    const keys = { x: input.axis('left', 'right', presses), y: input.axis('up', 'down', presses) };
    if (keys.x || keys.y) return keys;
    const isPointing = input.newestHeld('point') !== undefined || presses.includes('point');
    const ship = onScreen(state, this.bounds, state.ship);
    const pointed = isPointing &&
      input.pointer && { x: input.pointer.x - ship.x, y: input.pointer.y - ship.y };
    return input.sticks.right ?? input.sticks.left ?? (pointed || null);
  }

  decide(state: State): Command[] {
    const { ship, tick } = state;
    const refit = this.takeChoice();
    if (refit) this.presses = this.presses.filter((press) => !REFITS.some((each) => each === press));
    if (refit && state.hasOffer) return [{ type: 'refit', refit }];
    if (!this.aimRepeat.isDue(tick)) return [];
    const way = this.wantedWay(state);
    const degrees = way && roundedAim(degreesOf(way.x, way.y));
    if (degrees === ship.aim) return [];
    this.aimRepeat.start(tick);
    return [degrees === null ? { type: 'coast' } : { type: 'aim', degrees }];
  }
}
