import { type ComponentType, type Context, createContext, type ReactNode } from 'react';
import type { Sheet } from '@/components/stage/sprite-art';
import { useProvided } from '@/components/ui/use-provided';
import type { AnyConfig, GameDefinition, Tagged } from '@/game/engine/definition';
import type { OneOrMore } from '@/game/engine/match';
import type { Tune } from '@/lib/client/audio/music';
import type { Sound } from '@/lib/client/audio/synth';
import type { Action } from '@/lib/client/input/actions';
import type { Controls } from '@/lib/client/input/controls';
import type { Device } from '@/lib/client/input/device';
import type { Input } from '@/lib/client/input/input';
import type { Field } from '@/lib/client/match/field';
import type { Tutorial } from './tutorial/lesson';

export interface HudProps {
  /** The shell's button. */
  menu: ReactNode;
  /** Goes over the field. */
  cover?: ReactNode;
  /** Given where a new game may take this one's place. */
  onRestart?(): void;
}

export interface RaceHudProps extends HudProps {
  /** The first is the one in context. Show another inside a `FieldProvider`. */
  fields: OneOrMore<Field>;
  names: readonly string[];
  /** Gives all fields the same room, for several at one keyboard and for replays. */
  isSplit: boolean;
}

/** What the shell needs to show a game's races. */
interface RaceView {
  Hud: ComponentType<RaceHudProps>;
  /** How near the field in context is to the goal. */
  Progress: ComponentType;
  /** What the winner did first, as in "… completed the cure first". */
  feat: string;
  /** For one player, and for two at one keyboard. */
  actions: readonly Action[];
  sharedActions: readonly Action[];
}

/**
 * All that the shell needs to show a game. Its components find their field or query in context. Its functions are
 * properties, since TypeScript checks a method's parameters only loosely.
 */
export interface GameView<
  Config = AnyConfig,
  State = unknown,
  Command = Tagged,
  Event = Tagged,
  OwnControls = Controls,
> {
  game: GameDefinition<Config, State, Command, Event>;
  FieldContext: Context<Field<State, Event, OwnControls> | null>;
  sheet: Sheet;
  Logo: ComponentType;
  SettingsForm: ComponentType;
  /** Settings that few players want, which are folded away with the seed. */
  moreSettings?: { Form: ComponentType; note: string; keys: readonly string[] };
  /** For a game whose levels are drawn on a page of their own. */
  Editor?: ComponentType;
  /** For a game with a campaign. */
  CampaignMap?: ComponentType;
  /** The field alone, as in a preview. */
  Scene: ComponentType<{ cover?: ReactNode }>;
  /** The field with its panels. */
  Hud: ComponentType<HudProps>;
  /** Shown over a newcomer's first games. */
  FirstHint?: ComponentType;
  /** Shows each control over the field, until the player has used it once. */
  Coach?: ComponentType;
  /** The topics of the help page. */
  Help: ComponentType;
  tutorial: Tutorial<State, Event>;
  /** How a finished game's score adds up. */
  Summary: ComponentType;
  /** The game's controls, the shell's `pause`, `resume`, `save` and `load` among them. */
  actions: readonly Action[];
  /** Shows the actions' keys, where they are too many for a plain list. */
  KeyTable?: ComponentType;
  /** Sentences on the controls that are not actions. */
  gestures: Record<Device, readonly string[]>;
  createControls: (input: Input) => OwnControls & Controls<State, Command>;
  /** The action whose button answers for a refused command. */
  actionOf: (command: Command) => string;
  race?: RaceView;
  /** For a game that can be played at one online table: the controls of someone who has one of its seats. */
  table?: {
    actions: readonly Action[];
    gestures: Record<Device, readonly string[]>;
    createControls: (input: Input, seat: number) => OwnControls & Controls<State, Command>;
    actionOf: (command: Command) => string;
    colourOf: (seat: number) => string;
    KeyTable?: ComponentType;
    /** Where what is heard depends on the seat. */
    hearFrom?: (seat: number) => {
      soundOf: (event: Event) => Sound | undefined;
      describeEvent: (event: Event, state: State) => string | undefined;
    };
  };
  /** A sentence for a room's lobby, on what sets a race apart in this game. */
  raceNote?: string;
  /** A preset's changes, with whatever it should keep of the player's settings. Style and looks are always kept. */
  applyPreset?: (changes: Partial<Config>, current: Config) => Partial<Config>;
  /** What the preview plays in place of the settings, for a game that is slow to start. */
  previewOf?: (config: Config) => Config;
  tune: Tune;
  /** For music that follows the game. */
  tuneOf?: (state: State) => Tune;
  soundOf: (event: Event) => Sound | undefined;
  /** A line for screen readers, for the events that matter. */
  describeEvent: (event: Event, state: State) => string | undefined;
  /** Why a finished game ended, in a few words. */
  describeEnding: (state: State) => string;
  /** What the result means for the game's world, where its story has one. */
  describeOutcome?: (state: State) => string | undefined;
  /** Why a finished game is not ranked, where its outcome does not say. */
  describeUnranked?: (state: State) => string;
  /** What follows a win with this config, in a game whose maps come in an order. */
  stepAfter?: (config: Config) => { label: string; config: Config } | undefined;
  expectedSeconds: (config: Config) => number;
}

/** The view of the game whose definition has the type `Game`. */
export type ViewOf<Game, OwnControls> =
  Game extends GameDefinition<infer Config, infer State, infer Command, infer Event>
    ? GameView<Config, State, Command, Event, OwnControls>
    : never;

type PreviewKey = 'game' | 'FieldContext' | 'createControls' | 'sheet' | 'Scene' | 'previewOf';

/** As much of a view as it takes to show a bot at play. */
export type PreviewView = Pick<GameView, PreviewKey>;
export type PreviewOf<Game, OwnControls> = Pick<ViewOf<Game, OwnControls>, PreviewKey>;

export const ViewContext = createContext<GameView | null>(null);

export function useView(): GameView {
  return useProvided(ViewContext);
}
