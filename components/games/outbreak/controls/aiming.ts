import { clamp, distance, type Point } from '@/game/engine/math';
import { AIM_LIMIT, seconds, SHOOTER } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import type { Input } from '@/lib/client/input/input';

/** A held aim key waits this many ticks, then gains speed up to its top, in degrees a tick. */
const KEYS = { wait: 7, gain: 0.11, top: 2.2 } as const;
/** The share of the way to the stick's lean that the aim goes in a tick. It steadies a shaky thumb. */
const STICK_EASE = 0.3;
/** A mouse that has moved less than this has only been nudged. */
const NUDGE = 12;
/** A fire key, with the mouse still for this long, means that the player has put it down. */
const MOUSE_IDLE_TICKS = seconds(2);

const degreesOf = (right: number, down: number): number => (Math.atan2(right, -down) * 180) / Math.PI;

/** Where the player points the gun, with whichever device they last used. */
export class Aiming {
  /** Since a click on the sky, the aim keys move the shooter. */
  isMouseInHand = false;
  /** Whether keys set the aim last. They are exact, and need no snap. */
  isByKeys = false;
  private degrees?: number;
  private followsPointer = false;
  private lastPointer?: Point;
  private pointerMovedAt = 0;
  private heldTicks = 0;

  constructor(private readonly input: Input) {}

  private watchPointer(tick: number, presses: readonly string[]): void {
    const { pointer } = this.input;
    const isPress = presses.includes('point');
    if (pointer && (isPress || !this.lastPointer || distance(pointer, this.lastPointer) > NUDGE)) {
      this.lastPointer = pointer;
      this.pointerMovedAt = tick;
      this.followsPointer = true;
    }
    if (isPress) this.isMouseInHand = pointer?.isFinger === false;
    if (presses.includes('fire') && tick - this.pointerMovedAt > MOUSE_IDLE_TICKS) this.isMouseInHand = false;
  }

  private turnByKeys(presses: readonly string[]): number {
    if (this.isMouseInHand) return 0;
    const taps =
      presses.filter((each) => each === 'aim-right').length -
      presses.filter((each) => each === 'aim-left').length;
    const way = this.input.axis('aim-left', 'aim-right', []);
    this.heldTicks = way === 0 || taps !== 0 ? 0 : this.heldTicks + 1;
    return taps + way * clamp((this.heldTicks - KEYS.wait) * KEYS.gain, 0, KEYS.top);
  }

  /** Call it once a tick. It gives whole degrees. */
  update({ tick, shooter, tuning }: State, presses: readonly string[]): number {
    const { pointer, sticks } = this.input;
    this.watchPointer(tick, presses);
    const turn = this.turnByKeys(presses);
    this.isByKeys = turn !== 0 || (this.isByKeys && !this.followsPointer && !sticks.right);
    let degrees = (this.degrees ?? shooter.aim) + turn;
    if (turn !== 0 || sticks.right) this.followsPointer = this.isMouseInHand = false;
    if (sticks.right)
      degrees +=
        (clamp(degreesOf(sticks.right.x, sticks.right.y), -AIM_LIMIT, AIM_LIMIT) - degrees) * STICK_EASE;
    else if (pointer && this.followsPointer)
      degrees = degreesOf(pointer.x - shooter.x, pointer.y - SHOOTER.y);
    this.degrees = clamp(degrees, -tuning.aimLimit, tuning.aimLimit);
    return Math.round(this.degrees) + 0;
  }
}
