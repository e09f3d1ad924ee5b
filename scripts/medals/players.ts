import type { AnyConfig, GameDefinition, Preset, Tagged } from '@/game/engine/definition';
import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import type { FieldRecording } from '@/game/engine/recording';

export interface Player<State = unknown, Command = Tagged> {
  name: string;
  /** Its choice among the game's personal config keys, such as a loadout. */
  style?: AnyConfig;
  create(seed: number): { decide(state: State): Command[] }['decide'];
}

/** Who plays a game to set its medals. */
export interface Lineup<State = unknown, Command = Tagged> {
  /** One for each medal, from bronze up. */
  bots(preset: string): readonly Player<State, Command>[];
  /** Each bot plays the seeds from 1 to this. */
  seedCount: number;
  /** Ways to play with no look at the screen. */
  blindWays(preset: string): readonly Player<State, Command>[];
  /** The lowest medal that blind play must not reach. */
  outOfBlindReach: 'silver' | 'gold';
}

export function play(
  game: GameDefinition,
  changes: Partial<AnyConfig>,
  player: Player,
  seed: number,
): FieldRecording {
  const playthrough = startPlaythrough(game, game.config.parse({ ...changes, ...player.style }), seed);
  const decide = player.create(seed);
  while (!isOver(playthrough)) advance(playthrough, decide(playthrough.state));
  return toRecording(playthrough);
}

export function playSeeds(
  game: GameDefinition,
  changes: Partial<AnyConfig>,
  player: Player,
  seedCount: number,
): FieldRecording[] {
  return Array.from({ length: seedCount }, (_, index) => play(game, changes, player, index + 1));
}

export function medianScore(runs: readonly FieldRecording[]): number {
  return runs.map(({ score }) => score).sort((a, b) => a - b)[runs.length >> 1] ?? 0;
}

const BLIND_SEEDS = 5;

export interface BlindScores {
  name: string;
  median: number;
  best: number;
}

/** How each blind way does on a preset, the highest median first. */
export function blindScores(game: GameDefinition, ways: readonly Player[], preset: Preset): BlindScores[] {
  const results = ways.map((way) => {
    const runs = playSeeds(game, preset.changes, way, BLIND_SEEDS);
    return { name: way.name, median: medianScore(runs), best: Math.max(...runs.map(({ score }) => score)) };
  });
  return results.sort((a, b) => b.median - a.median);
}
