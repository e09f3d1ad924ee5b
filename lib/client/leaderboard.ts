import type { GameDefinition } from '@/game/engine/definition';
import type { Leaderboard } from '@/lib/formats/api';
import { type Terms, toQuery, withQuery } from '@/lib/formats/config-link';
import { api } from './api';

export function fetchBoard(game: GameDefinition, terms: Terms, page: number = 1): Promise<Leaderboard> {
  return api(
    'GET',
    withQuery(`/leaderboards/${game.id}`, {
      ...toQuery(game, terms),
      rules: String(terms.rulesVersion),
      page: String(page),
    }),
  );
}
