import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import { rulesOf } from '@/game/engine/versions';
import { findGame } from '@/game/registry';
import { ApiError } from '@/lib/formats/api';
import type { Choice, RoomTerms } from '@/lib/formats/rooms';
import { parse } from '../../json';

/** The rules that some terms name. */
export function gameOf({ game: id, rulesVersion }: Pick<RoomTerms, 'game' | 'rulesVersion'>): GameDefinition {
  const game = findGame(id);
  if (!game) throw new ApiError(400, 'invalid', 'This site has no such game to race in.');
  if (rulesVersion > game.rulesVersion)
    throw new ApiError(400, 'invalid', 'This site has no such version of the rules.');
  return rulesOf(game, rulesVersion);
}

export function checkChoice({ game: id, rules, config: given, seed, isTable }: Choice): RoomTerms {
  const rulesVersion = rules ?? findGame(id)?.rulesVersion ?? 1;
  const game = gameOf({ game: id, rulesVersion });
  if (isTable && !game.table)
    throw new ApiError(400, 'invalid', `${game.title} cannot be played at one table.`);
  // Before it is checked, since that tidies away the settings that a solo game has no use for.
  const config = game.forRoom?.(given as AnyConfig) ?? given;
  return { game: id, rulesVersion, config: parse(game.config, config), seed, isTable };
}

/** A game's newest rules, as a room first offers them. */
export function usualTerms(id: string): RoomTerms {
  const { roomChanges = {}, table } = findGame(id) ?? {};
  return checkChoice({ game: id, config: roomChanges, isTable: table?.isUsual ?? false });
}
