import { incomingFor, isFinished, mapEach, type OneOrMore } from '@/game/engine/match';
import type { Playthrough } from '@/game/engine/playthrough';
import type { Controls } from '../input/controls';
import { Input } from '../input/input';
import { Clock } from './clock';
import { Field, type Source } from './field';

export type CreateControls = (input: Input) => Controls;

/** Any number of fields that go by one clock. Every game on screen is advanced by its `play`. */
export class Match {
  readonly clock = new Clock();
  readonly fields: OneOrMore<Field>;
  /** Whether it stands still while its one player's controls are waiting. */
  mayWait = true;
  /** Where one field fills the screen and the rest are only glimpsed: its index. */
  protected focus?: number;

  constructor(
    playthroughs: OneOrMore<Playthrough>,
    createControls: CreateControls,
    /** For each field. Where one is missing, a person plays. */
    sources: readonly Source[] = [],
  ) {
    this.fields = mapEach(
      playthroughs,
      (each, index) => new Field(each, createControls(new Input()), sources[index]),
    );
  }

  /** The field in front: the player's, or the one that is being watched. */
  get own(): Field {
    return this.fields[this.focus ?? 0] ?? this.fields[0];
  }

  focusOn(index: number): void {
    this.focus = index;
    this.own.publish();
  }

  get playthroughs(): OneOrMore<Playthrough> {
    return mapEach(this.fields, ({ playthrough }) => playthrough);
  }

  /** The fields that people play at this device. */
  get played(): Field[] {
    return this.fields.filter(({ isWatched }) => !isWatched);
  }

  get isOver(): boolean {
    return isFinished(this.playthroughs);
  }

  /** All that has been sent to a field: each is attacked by the one before it. */
  protected attacksOn(index: number): readonly string[] {
    if (this.fields.length === 1) return [];
    const { game, state } = (this.fields.at(index - 1) ?? this.own).playthrough;
    return game.race?.sentBy(state) ?? [];
  }

  protected afterTick(): void {}

  /** Plays some ticks on every field. The first `idleTicks` of them take no one's input. */
  play(ticks: number, blend: number = 1, idleTicks: number = 0): void {
    for (let tick = 0; tick < ticks && !this.isOver; tick++) {
      // Gathered first, so that an attack arrives on the tick after it was sent, whichever way it goes.
      const attacks = this.fields.map(({ playthrough, source }, index) =>
        'log' in source ? [] : incomingFor(playthrough, this.attacksOn(index)),
      );
      for (const [index, field] of this.fields.entries()) field.step(attacks[index] ?? [], tick < idleTicks);
      this.afterTick();
    }
    const { isOver } = this;
    for (const field of this.fields) {
      field.blend = field.canPlay && !isOver ? blend : 1;
      if (ticks > 0 && (this.focus === undefined || field === this.own)) field.publish();
    }
  }

  /** Plays the ticks that a frame of this many seconds is worth. */
  frame(seconds: number, speed: number = 1): void {
    const { source, controls, state } = this.own;
    const isWaiting =
      this.mayWait && this.fields.length === 1 && source.kind === 'person' && controls.isWaiting?.(state);
    this.play(isWaiting ? 0 : this.clock.ticksFor(seconds, speed), this.clock.blend);
  }
}
