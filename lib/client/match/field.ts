import { atom, type PrimitiveAtom } from 'jotai';
import { isRefusal, type Tagged } from '@/game/engine/definition';
import { advance, isOver, type Playthrough } from '@/game/engine/playthrough';
import { commandsDue } from '@/game/engine/replay';
import type { KnownLog } from '@/lib/formats/logs';
import type { Controls } from '../input/controls';
import { store } from '../store';

/** Where a field's commands come from. A person's come from its controls. */
export type Source =
  /** A person plays it by way of the server, which sends back everyone's commands. */
  | { kind: 'table'; log: KnownLog; isOwn(command: Tagged): boolean }
  | { kind: 'person' }
  | { kind: 'bot'; decide: (state: unknown) => Tagged[] }
  | { kind: 'recording' | 'network'; log: KnownLog };

/** One player's part of a match on screen: their playthrough, who plays it, and who listens to it. */
export class Field<State = unknown, Event = Tagged, Own = Controls> {
  /** Wrapped anew after each frame that played a tick, since the state itself changes in place. */
  readonly liveAtom: PrimitiveAtom<{ playthrough: Playthrough<State> }>;
  /** How far the picture is from the tick before last to the last one, 0–1. */
  blend = 1;
  private readonly listeners = new Set<(event: Event) => void>();

  constructor(
    public playthrough: Playthrough<State, Tagged, Event & Tagged>,
    /** A field that is only watched has them too, idle, since its scene shows what they hold. */
    readonly controls: Own & Pick<Controls<State>, 'decide' | 'isWaiting'>,
    readonly source: Source = { kind: 'person' },
  ) {
    this.liveAtom = atom<{ playthrough: Playthrough<State> }>({ playthrough });
  }

  get state(): State {
    return this.playthrough.state;
  }

  get isWatched(): boolean {
    return this.source.kind !== 'person' && this.source.kind !== 'table';
  }

  /** Whether it has a tick to play: its game is not over, nor its log at an end. */
  get canPlay(): boolean {
    const { playthrough, source } = this;
    return !isOver(playthrough) && !('log' in source && playthrough.ticks >= source.log.throughTick);
  }

  listen(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A log has its attacks in it. An idle tick asks no one for commands. */
  private commandsFor(attacks: readonly Tagged[], isIdle: boolean): readonly Tagged[] {
    const { source, state } = this;
    if ('log' in source) return commandsDue(this.playthrough, source.log.commands);
    return isIdle ? attacks : [...attacks, ...(source.kind === 'bot' ? source : this.controls).decide(state)];
  }

  /** For its match to call. */
  step(attacks: readonly Tagged[], isIdle: boolean): void {
    if (!this.canPlay) return;
    advance(this.playthrough, this.commandsFor(attacks, isIdle), (event) => {
      if (this.source.kind === 'table' && isRefusal(event) && !this.source.isOwn(event.command)) return;
      for (const listener of this.listeners) listener(event);
    });
  }

  /** Shows React the state as it is now, or another playthrough in this one's place. */
  publish(playthrough: Playthrough<State, Tagged, Event & Tagged> = this.playthrough): void {
    this.playthrough = playthrough;
    store.set(this.liveAtom, { playthrough });
  }
}
