import type { GameDefinition } from '@/game/engine/definition';
import type { Leaderboard, Prospect } from '@/lib/formats/api';
import { type Query, type Terms, toQuery, withQuery } from '@/lib/formats/config-link';
import { api } from './api';

function queryOf(game: GameDefinition, terms: Terms): Query {
  return { ...toQuery(game, terms), rules: String(terms.rulesVersion) };
}

export function fetchBoard(game: GameDefinition, terms: Terms, page: number = 1): Promise<Leaderboard> {
  return api('GET', withQuery(`/leaderboards/${game.id}`, { ...queryOf(game, terms), page: String(page) }));
}

export function fetchProspect(game: GameDefinition, terms: Terms, score: number): Promise<Prospect> {
  return api('GET', withQuery(`/leaderboards/${game.id}/near/${score}`, queryOf(game, terms)));
}
