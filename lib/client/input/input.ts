import type { Point } from '@/game/engine/math';

/** A place on the field that a mouse is over, or a finger on. */
export interface Pointer extends Point {
  isFinger: boolean;
}

/** A stick's lean, with each axis from −1 to 1 and y pointing down, or null at rest. */
export type Sticks = Record<'left' | 'right', Point | null>;

/** What the player has done since the last tick, and is still doing. */
export class Input {
  /** Where the player last pointed. A press on the field is the action `point`. */
  pointer: Pointer | null = null;
  sticks: Sticks = { left: null, right: null };
  /** The action that each key, finger or gamepad button holds, oldest first. */
  private readonly holds = new Map<string, string>();
  private presses: string[] = [];

  pointAt(pointer: Pointer): void {
    this.pointer = pointer;
  }

  tap(action: string): void {
    this.presses.push(action);
  }

  press(action: string, source: string): void {
    if (this.holds.get(source) === action) return;
    this.holds.set(source, action);
    this.tap(action);
  }

  release(source: string): void {
    this.holds.delete(source);
  }

  clear(): void {
    this.holds.clear();
    this.presses = [];
    this.pointer = null;
    this.sticks = { left: null, right: null };
  }

  /** Of some rival actions, the held one that was pressed last. */
  newestHeld(...actions: string[]): string | undefined {
    return [...this.holds.values()].findLast((action) => actions.includes(action));
  }

  /** Which way two opposite actions point. A press that began and ended since the last tick still counts. */
  axis(less: string, more: string, presses: readonly string[]): -1 | 0 | 1 {
    const way = this.newestHeld(less, more) ?? presses.findLast((each) => each === less || each === more);
    return way === undefined ? 0 : way === less ? -1 : 1;
  }

  get isIdle(): boolean {
    return this.holds.size === 0 && this.presses.length === 0;
  }

  takePresses(): string[] {
    return this.presses.splice(0);
  }
}
