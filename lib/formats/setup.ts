import { levelNumberOf } from '@/game/engine/campaign';
import type { GameDefinition } from '@/game/engine/definition';
import { lineupOf } from '@/game/engine/match';
import type { Recording } from '@/game/engine/recording';
import { rulesOf } from '@/game/engine/versions';
import { rulesKey, type Terms } from './config-link';
import { dayOfDaily } from './daily';

/** How a game was set up. */
export interface Setup extends Terms {
  /** If it is a daily challenge: its day, counted from 1970. */
  day?: number;
  /** If its rules are a preset's: the id of that. */
  preset?: string;
  /** If it is a level of the game's campaign: its number. */
  level?: number;
  /** Whether it is a level that a player has built. */
  isBuilt?: boolean;
  /** The id of the replay that plays beside it. */
  ghost?: string;
  /** Whether it was taken over from a replay. It then earns nothing. */
  isPractice?: boolean;
  /** What players call it: "Daily", "Level 7", a built level's or a preset's name, "Race" or "Custom". */
  name: string;
}

export function setupOf(game: GameDefinition, { rulesVersion, config, seed }: Terms): Setup {
  const terms = { rulesVersion, config, seed };
  const level = levelNumberOf(config);
  // A level is the same whatever the seed.
  if (level > 0) return { rulesVersion, config, level, name: `Level ${level}` };
  const built = game.nameOfLevel?.(config);
  if (built !== undefined) return { rulesVersion, config, isBuilt: true, name: built };
  const key = rulesKey(game, terms);
  const { presets } = rulesOf(game, rulesVersion);
  const preset = presets.find(({ changes }) => rulesKey(game, { rulesVersion, config: changes }) === key);
  const day = dayOfDaily(game, terms);
  const otherwise = lineupOf(game, config).length > 1 ? 'Race' : 'Custom';
  return {
    ...terms,
    day,
    preset: preset?.id,
    name: day === undefined ? (preset?.name ?? otherwise) : 'Daily',
  };
}

/** Every recording has a seed, but only one that was chosen is part of its setup. */
export function setupOfSave(game: GameDefinition, recording: Omit<Recording, 'commands' | 'rivals'>): Setup {
  const { rulesVersion, config, seed, ghost, isPractice } = recording;
  if (isPractice) return { rulesVersion, config, seed, isPractice, name: 'Practice' };
  const setup = { ...setupOf(game, recording), ...(ghost && { ghost }) };
  return recording.fixedSeed || setup.day !== undefined ? setup : { ...setup, seed: undefined };
}
