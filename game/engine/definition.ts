import type { ZodType } from 'zod';
import type { AchievementRule } from './achievements';
import type { CampaignLevel } from './campaign';
import type { Sketch } from './sketch';

export const TICKS_PER_SECOND = 60;
/** Every game ends within 30 minutes. */
export const MAX_TICKS = 30 * 60 * TICKS_PER_SECOND;
export const MAX_SEED = 0xffffffff;

/** How well a bot plays. */
export const STRENGTHS = ['easy', 'normal', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

export type ConfigValue = string | number | boolean;
export type AnyConfig = Record<string, ConfigValue>;
export interface Tagged {
  type: string;
}

/** What a well-formed command gets when the rules do not allow it just then. */
export interface Refusal<Command = Tagged> {
  type: 'refused';
  command: Command;
  /** A sentence for the player. */
  reason: string;
}

export interface Preset<Config = AnyConfig> {
  /** Never changes, since medals and the links to their runs use it. */
  id: string;
  name: string;
  blurb: string;
  /** What differs from the defaults. */
  changes: Partial<Config>;
  /** It has medals and a board, but is picked in the game's own form and not among the presets' buttons. */
  isUnlisted?: boolean;
  hasNoMedals?: boolean;
}

/**
 * For a game whose races have a goal or attacks. Any other is raced for its score. An attack reaches its target as the command
 * `{type: 'incoming', number, attack}`, numbered from 1.
 */
interface RaceRules<Config = AnyConfig, State = unknown, Command = Tagged> {
  modeOf(config: Config): 'solo' | 'keyboard' | 'computer' | 'online';
  /** Whether this field has reached the goal, which also ends its game. */
  hasWon(state: State): boolean;
  sentBy(state: State): readonly string[];
  receivedCount(state: State): number;
  createRival(config: Config, seed: number): { decide(state: State): Command[] }['decide'];
}

/** For a game in which several people can share one field, each from a device of their own. */
export interface TableRules<Config = AnyConfig, State = unknown, Command = Tagged> {
  seatNames: readonly string[];
  /** Whether a room first offers the game at a table, and not as a race. */
  isUsual: boolean;
  /** Gives the first seats to people, and the next to computers. The rules may add computers of their own. */
  seat(config: Config, people: number, computers: readonly Strength[]): { config: Config; seatCount: number };
  /** Given on the first tick. */
  opening: readonly Command[];
  /** A command as this seat's, or nothing if no one at a table may give it. */
  asSeat(command: Command, seat: number): Command | undefined;
  /** By seat. Equals share a place, which `tally` decides. `score` is the seat's own, in the game's points. */
  standings(state: State): { place: number; tally: number; score: number }[];
  formatTally(tally: number): string;
}

/** A game is a pure function of its config, its seed and the player's commands. */
export interface GameDefinition<Config = AnyConfig, State = unknown, Command = Tagged, Event = Tagged> {
  id: string;
  title: string;
  story: string;
  /** Counts from 1, and rises with any change to how a recording plays out. */
  rulesVersion: number;
  /** For each older version, what it has in place of the next version's. Read it through `rulesOf`. */
  olderRules?: Record<number, OlderRules<Config, State, Command, Event>>;
  /** On what `rulesOf` gives for an older version: the game as it is now. */
  newest?: GameDefinition<Config, State, Command, Event>;
  /** Flat keys; `parse({})` gives the defaults. Each message names its field. */
  config: ZodType<Config>;
  /** What a link that gives these keys also means, unless it says otherwise. */
  impliedBy?(keys: readonly string[]): Partial<Config>;
  presets: readonly Preset<Config>[];
  /** How a day's challenge differs from the defaults, if it does. Days count from 1970. */
  daily?(day: number): Partial<Config>;
  /** What sets a day's challenge apart, in a word or two. */
  nameOfDaily?(day: number): string;
  campaign?: readonly CampaignLevel[];
  achievements?: readonly AchievementRule[];
  /** Config keys that are the player's own choice of play. They split no leaderboard, which shows them instead. */
  style?: { keys: readonly string[]; describe(config: Config): string };
  /** Config keys that change how the game looks, and nothing else. They split no leaderboard. */
  looks?: readonly string[];
  /** In a game with an editor: the config key whose text a draft holds. */
  draftKey?: string;
  /** If a config holds a level that a player has built: its name. Like a campaign's, it is the same whatever the seed. */
  nameOfLevel?(config: Config): string | undefined;
  /** What the gallery shows for a config, in place of the game's own picture. */
  sketchOf?(config: Config): Sketch | undefined;
  command: ZodType<Command>;
  /** The state is plain JSON data, its random streams included. */
  create(config: Config, seed: number, rulesVersion?: number): State;
  /** Advances the state by one tick, in place. */
  step(state: State, commands: readonly Command[], emit: (event: Event) => void): void;
  score(state: State): number;
  formatScore(score: number): string;
  isOver(state: State): boolean;
  isRanked(state: State): boolean;
  /** For a game that can be won. */
  isWon?(state: State): boolean;
  /** Plays the human's seat, and only reads the state. A room gives it a strength. */
  createBot(seed: number, strength?: Strength): { decide(state: State): Command[] }['decide'];
  race?: RaceRules<Config, State, Command>;
  /** How the rules that a room first offers differ from the defaults, so that a round is short. */
  roomChanges?: Partial<Config>;
  /** The config with which each player in a room gets a field of their own, where that differs. */
  forRoom?(config: Config): Config;
  table?: TableRules<Config, State, Command>;
}

/** A change of numbers needs none of these: `create` is told the version, and puts them in the state. */
export type OlderRules<Config, State, Command, Event> = Partial<
  Pick<
    GameDefinition<Config, State, Command, Event>,
    | 'config'
    | 'command'
    | 'presets'
    | 'campaign'
    | 'style'
    | 'forRoom'
    | 'table'
    | 'create'
    | 'step'
    | 'score'
    | 'isOver'
    | 'isRanked'
    | 'createBot'
  >
>;

export function isRefusal(event: Tagged): event is Refusal {
  return event.type === 'refused';
}

export function presetsWithMedals({ presets }: GameDefinition): Preset[] {
  return presets.filter(({ hasNoMedals }) => !hasNoMedals);
}

export function listedPresets({ presets }: GameDefinition): Preset[] {
  return presets.filter(({ isUnlisted }) => !isUnlisted);
}
