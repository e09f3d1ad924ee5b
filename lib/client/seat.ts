import { atom, type PrimitiveAtom } from 'jotai';
import type { Tagged } from '@/game/engine/definition';
import { advance, isOver, type Playthrough } from '@/game/engine/playthrough';
import { Clock } from './clock';
import { Input } from './input/input';
import { store } from './store';

/** Whoever decides a seat's commands, once a tick: a person's controls, a bot or a recording. */
export type Pilot<State = unknown, Command = Tagged> = { decide(state: State): Command[] }['decide'];

/** A playthrough on screen: who plays it, how it is timed, and who listens to it. */
export class Seat<State = unknown, Event = Tagged> {
  readonly input = new Input();
  readonly clock = new Clock();
  /** Wrapped anew after each frame that played a tick, since the state itself changes in place. */
  readonly liveAtom: PrimitiveAtom<{ playthrough: Playthrough<State> }>;
  private readonly pilot: Pilot<State>;
  private readonly listeners = new Set<{ hear(event: Event): void }>();

  constructor(
    public playthrough: Playthrough<State>,
    createPilot: (seat: Seat<State, Event>) => Pilot<State>,
    /** Given for a seat that is only watched. It stops at `end`, even if its game is not over. */
    readonly watched?: { end: number },
  ) {
    this.liveAtom = atom({ playthrough });
    this.pilot = createPilot(this);
  }

  get state(): State {
    return this.playthrough.state;
  }

  get isDone(): boolean {
    return isOver(this.playthrough) || this.playthrough.ticks === this.watched?.end;
  }

  get blend(): number {
    return this.isDone ? 1 : this.clock.blend;
  }

  listen(hear: (event: Event) => void): () => void {
    const listener = { hear };
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** `given` come before the pilot's commands. On an idle tick the pilot is not asked. */
  step(given: readonly Tagged[] = [], isIdle: boolean = false): void {
    if (this.isDone) return;
    advance(this.playthrough, [...given, ...(isIdle ? [] : this.pilot(this.state))], (event) => {
      for (const listener of this.listeners) listener.hear(event as Event);
    });
  }

  publish(playthrough: Playthrough<State> = this.playthrough): void {
    this.playthrough = playthrough;
    store.set(this.liveAtom, { playthrough });
  }

  /** For seats that go by a clock that they share. */
  play(ticks: number, blend: number): void {
    this.clock.blend = blend;
    for (let tick = 0; tick < ticks; tick++) this.step();
    if (ticks > 0) this.publish();
  }

  /** Plays the ticks that a frame of this many seconds is worth. */
  frame(seconds: number): void {
    this.play(this.clock.ticksFor(seconds), this.clock.blend);
  }
}
