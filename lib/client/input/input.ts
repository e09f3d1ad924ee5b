import type { Point } from '@/game/engine/math';

/** Something that a player can do, by key, by gamepad or with a button on screen. */
export interface Action {
  id: string;
  label: string;
  /** Key positions, as `KeyboardEvent.code` names them. The first is shown in hints. */
  keys: readonly string[];
}

/** What the player has done since the last tick, and is still doing. */
export class Input {
  /** The action that each key, finger or gamepad button holds, oldest first. */
  private readonly holds = new Map<string, string>();
  private presses: string[] = [];
  private pointed: Point | null = null;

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

  /** A place on the field that the player points at. */
  point(place: Point): void {
    this.pointed = place;
  }

  clear(): void {
    this.holds.clear();
    this.presses = [];
    this.pointed = null;
  }

  /** Of some rival actions, the held one that was pressed last. */
  newestHeld(...actions: string[]): string | undefined {
    return [...this.holds.values()].findLast((action) => actions.includes(action));
  }

  takePresses(): string[] {
    return this.presses.splice(0);
  }

  takePoint(): Point | null {
    const { pointed } = this;
    this.pointed = null;
    return pointed;
  }
}
