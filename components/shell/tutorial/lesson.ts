import type { ComponentType } from 'react';
import type { AnyConfig, Tagged } from '@/game/engine/definition';
import type { Device } from '@/lib/client/input/device';

/** One step of a tutorial. Practice is not recorded, so a lesson may arrange the state as it likes. */
export interface Lesson<State = unknown, Event = Tagged> {
  title: string;
  /** What to do, in a sentence or two. */
  Text: ComponentType<{ device: Device }>;
  /** Actions whose buttons light up. */
  highlight?: readonly string[];
  begin?: (state: State) => void;
  /** Keeps the lesson possible, however long the player takes. */
  beforeTick?: (state: State) => void;
  /** Asked after every tick, with that tick's events. */
  isDone: (state: State, events: readonly Event[]) => boolean;
}

export interface Tutorial<State = unknown, Event = Tagged> {
  changes: Partial<AnyConfig>;
  /** Keeps the game from ending, in every lesson. */
  beforeTick: (state: State) => void;
  lessons: readonly Lesson<State, Event>[];
  /** What is left to say at the end. */
  farewell: string;
}
