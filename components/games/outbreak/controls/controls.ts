import { atom } from 'jotai';
import { clamp } from '@/game/engine/math';
import { SHIELDS } from '@/game/elements/elements';
import type { Command } from '@/game/outbreak/commands';
import { FIELD, seconds, SHOOTER } from '@/game/outbreak/measures';
import { isHeld } from '@/game/outbreak/course';
import type { State } from '@/game/outbreak/state';
import type { Controls } from '@/lib/client/input/controls';
import type { Input } from '@/lib/client/input/input';
import { store } from '@/lib/client/store';
import { Aiming } from './aiming';
import { withLead, withSnap } from './assist';

/** The aim is recorded ten times a second, and with each shot. */
const AIM_TICKS = 6;
/** A press that was meant for the wave picks nothing for this long. */
const PICK_GUARD_TICKS = seconds(0.5);
const CHOICES = [0, 1, 2] as const;

const BUTTONS: Record<string, Command> = {
  switch: { type: 'switch' },
  powerup: { type: 'load' },
  blend: { type: 'blend' },
  ...Object.fromEntries(SHIELDS.map((shield) => [`shield-${shield}`, { type: 'shield', shield }])),
};

export class OutbreakControls implements Controls<State, Command> {
  /** The card that the move keys have reached, between waves. Fire picks it. */
  readonly cardAtom = atom<number | null>(null);
  private readonly aiming: Aiming;
  private aim?: number;
  private wantsShot = false;
  private isFingerDown = false;
  private railX?: number;

  constructor(readonly input: Input) {
    this.aiming = new Aiming(input);
  }

  /** The aim as it is shown: a player's own on every tick, and a recording's as it was recorded. */
  aimOf({ shooter }: State): number {
    return this.aim ?? shooter.aim;
  }

  /** Sends the shooter to a place on its rail. */
  driveTo(x: number): void {
    this.railX = clamp(x, SHOOTER.halfWidth, FIELD.width - SHOOTER.halfWidth);
  }

  private steer({ shooter }: State, presses: string[]): Command[] {
    const { input } = this;
    let direction =
      input.axis('left', 'right', presses) ||
      (this.aiming.isMouseInHand ? input.axis('aim-left', 'aim-right', presses) : 0);
    const gap = (this.railX ?? shooter.x) - shooter.x;
    if (direction !== 0 || Math.abs(gap) < SHOOTER.speed) this.railX = undefined;
    else direction = gap < 0 ? -1 : 1;
    return direction === shooter.direction ? [] : [{ type: 'move', direction }];
  }

  /** A mouse fires as it goes down, and a finger as it lifts, unless it has been dragged down to the gun. */
  private isTriggered(presses: string[]): boolean {
    const { pointer } = this.input;
    const isPress = presses.includes('point');
    const wasDown = this.isFingerDown || isPress;
    this.isFingerDown = Boolean(pointer?.isFinger && this.input.newestHeld('point'));
    return (
      presses.includes('fire') ||
      (pointer?.isFinger
        ? wasDown && !this.isFingerDown && pointer.y < SHOOTER.y - SHOOTER.barrel / 2
        : isPress)
    );
  }

  // A press that comes while the gun reloads waits for it, rather than being refused.
  private shoot({ tick, shooter, phase }: State, aim: number, presses: string[]): Command[] {
    this.wantsShot = (this.isTriggered(presses) || this.wantsShot) && phase === 'playing';
    const fires = this.wantsShot && tick >= shooter.readyAt;
    const commands: Command[] =
      aim !== shooter.aim && (fires || tick % AIM_TICKS === 0) ? [{ type: 'aim', degrees: aim }] : [];
    if (!fires) return commands;
    this.wantsShot = false;
    return [...commands, { type: 'fire' }];
  }

  private choose({ tick, phaseAt, phase, offer }: State, presses: string[]): Command[] {
    const count = phase === 'cured' ? 2 : offer.length;
    this.isFingerDown = false;
    for (const action of tick - phaseAt < PICK_GUARD_TICKS ? [] : presses) {
      const card = store.get(this.cardAtom);
      const step = action.endsWith('left') ? -1 : action.endsWith('right') ? 1 : 0;
      if (step !== 0)
        store.set(
          this.cardAtom,
          card === null ? (step < 0 ? 0 : count - 1) : clamp(card + step, 0, count - 1),
        );
      const index = CHOICES.find(
        (each) =>
          action === `pick-${each}` ||
          action === `shield-${SHIELDS[each]}` ||
          (action === 'fire' && card === each),
      );
      if (index === undefined || index >= count) continue;
      store.set(this.cardAtom, null);
      return [{ type: 'pick', index }];
    }
    return [];
  }

  /** A choice with no timer costs none of the game's thirty minutes. */
  isWaiting(state: State): boolean {
    const { tick, phaseAt, tuning } = state;
    return (
      isHeld(state) && tuning.choosingTicks === 0 && tick - phaseAt > PICK_GUARD_TICKS && this.input.isIdle
    );
  }

  decide(state: State): Command[] {
    const presses = this.input.takePresses();
    if (isHeld(state)) return this.choose(state, presses);
    store.set(this.cardAtom, null);
    const degrees = withLead(state, this.aiming.update(state, presses));
    this.aim = this.aiming.isByKeys ? degrees : withSnap(state, degrees);
    return [
      ...(state.phase === 'playing' ? presses.flatMap((action) => BUTTONS[action] ?? []) : []),
      ...this.shoot(state, this.aim, presses),
      ...this.steer(state, presses),
    ];
  }
}
