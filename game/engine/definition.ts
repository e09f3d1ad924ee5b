import type { ZodType } from 'zod';

export const TICKS_PER_SECOND = 60;
/** Every game ends within 30 minutes. */
export const MAX_TICKS = 30 * 60 * TICKS_PER_SECOND;
export const MAX_SEED = 0xffffffff;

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
  name: string;
  blurb: string;
  /** What differs from the defaults. */
  changes: Partial<Config>;
}

/**
 * For a game in which two can race, each on a field of their own. An attack reaches its target as the command
 * `{type: 'incoming', number, attack}`, numbered from 1.
 */
export interface RaceRules<Config = AnyConfig, State = unknown, Command = Tagged> {
  modeOf(config: Config): 'solo' | 'keyboard' | 'computer' | 'online';
  /** Whether this field has reached the goal, which also ends its game. */
  hasWon(state: State): boolean;
  sentBy(state: State): readonly string[];
  receivedCount(state: State): number;
  createRival(config: Config, seed: number): { decide(state: State): Command[] }['decide'];
}

/** A game is a pure function of its config, its seed and the player's commands. */
export interface GameDefinition<Config = AnyConfig, State = unknown, Command = Tagged, Event = Tagged> {
  id: string;
  title: string;
  story: string;
  rulesVersion: number;
  /** Flat keys; `parse({})` gives the defaults. Each message names its field. */
  config: ZodType<Config>;
  presets: readonly Preset<Config>[];
  /** Config keys that are the player's own choice of play. They split no leaderboard, which shows them instead. */
  style?: { keys: readonly string[]; describe(config: Config): string };
  command: ZodType<Command>;
  /** The state is plain JSON data, its random streams included. */
  create(config: Config, seed: number, rulesVersion?: number): State;
  /** Advances the state by one tick, in place. */
  step(state: State, commands: readonly Command[], emit: (event: Event) => void): void;
  score(state: State): number;
  formatScore(score: number): string;
  isOver(state: State): boolean;
  isRanked(state: State): boolean;
  /** Plays the human's seat, and only reads the state. */
  createBot(seed: number): { decide(state: State): Command[] }['decide'];
  race?: RaceRules<Config, State, Command>;
}

export function isRefusal(event: Tagged): event is Refusal {
  return event.type === 'refused';
}
