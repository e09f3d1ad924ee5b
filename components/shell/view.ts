import { type ComponentType, type Context, createContext, type ReactNode, use } from 'react';
import type { Sheet } from '@/components/stage/sprite';
import type { AnyConfig, GameDefinition, Tagged } from '@/game/engine/definition';
import type { Tune } from '@/lib/client/audio/music';
import type { Sound } from '@/lib/client/audio/synth';
import type { Action } from '@/lib/client/input/actions';
import type { Device } from '@/lib/client/input/device';
import type { Input } from '@/lib/client/input/input';
import type { Pilot } from '@/lib/client/seat';
import type { RaceView } from './race/view';
import type { Tutorial } from './tutorial/lesson';

/** All that the shell needs to show a game. Its components find their seat or draft in context. */
export interface GameView {
  game: GameDefinition;
  sheet: Sheet;
  Logo: ComponentType;
  SettingsForm: ComponentType;
  /** The field alone, as in a preview. */
  Scene: ComponentType<{ cover?: ReactNode }>;
  /**
   * The field with its panels. `menu` is the shell's button, and `cover` goes over the field. `onRestart` is
   * given where a new game may take this one's place.
   */
  Hud: ComponentType<{ menu: ReactNode; cover?: ReactNode; onRestart?(): void }>;
  /** Shown over a newcomer's first games. */
  FirstHint?: ComponentType;
  /** The topics of the help page. */
  Help: ComponentType;
  tutorial: Tutorial;
  /** How a finished game's score adds up. */
  Summary: ComponentType;
  /** The game's controls, the shell's `pause`, `resume`, `save` and `load` among them. */
  actions: readonly Action[];
  /** Shows the actions' keys, where they are too many for a plain list. */
  KeyTable?: ComponentType;
  /** Sentences on the controls that are not actions. */
  gestures: Record<Device, readonly string[]>;
  /** Turns what the player does into commands. */
  createPilot(input: Input): Pilot;
  /** The action whose button answers for a refused command. */
  actionOf(command: Tagged): string;
  race?: RaceView;
  /** Config keys that a preset leaves as they are. */
  keptKeys?: readonly string[];
  /** What the preview plays in place of the settings, for a game that is slow to start. */
  previewOf?(config: AnyConfig): AnyConfig;
  tune: Tune;
  soundOf(event: Tagged): Sound | undefined;
  /** A line for screen readers, for the events that matter. */
  describeEvent(event: Tagged, state: unknown): string | undefined;
  /** Why a finished game ended, in a few words. */
  describeEnding(state: unknown): string;
  expectedSeconds(config: AnyConfig): number;
}

export function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (value === null) throw new Error('A component is outside the screen that it belongs to.');
  return value;
}

export const ViewContext = createContext<GameView | null>(null);

export function useView(): GameView {
  return useProvided(ViewContext);
}
