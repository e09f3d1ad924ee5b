import type { GameDefinition } from '@/game/engine/definition';
import type { Leaderboard } from '@/lib/formats/api';
import { type Setup, toDraft, withQuery } from '@/lib/formats/config-link';
import { api } from './api';

export function fetchBoard(game: GameDefinition, setup: Setup, page: number = 1): Promise<Leaderboard> {
  return api('GET', withQuery(`/leaderboards/${game.id}`, { ...toDraft(game, setup), page: String(page) }));
}
