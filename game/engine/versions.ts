import type { GameDefinition } from './definition';

export function newestVersion(game: GameDefinition): number {
  return (game.newest ?? game).rulesVersion;
}

/** A game as it was in one of its rules versions. */
export function rulesOf<Config, State, Command, Event>(
  game: GameDefinition<Config, State, Command, Event>,
  version: number = game.rulesVersion,
): GameDefinition<Config, State, Command, Event> {
  if (version === game.rulesVersion) return game;
  const newest = game.newest ?? game;
  let rules = newest;
  for (let older = newest.rulesVersion - 1; older >= version; older--)
    rules = { ...rules, ...newest.olderRules?.[older] };
  return {
    ...rules,
    newest,
    rulesVersion: version,
    create: (config, seed) => rules.create(config, seed, version),
  };
}

/** The game in each rules version that has a campaign of its own, newest first. */
export function campaignsOf(game: GameDefinition): GameDefinition[] {
  const older = Object.entries(game.olderRules ?? {}).filter(([, { campaign }]) => campaign);
  return game.campaign ? [game, ...older.map(([version]) => rulesOf(game, Number(version))).reverse()] : [];
}
