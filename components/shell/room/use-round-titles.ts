import type { RoomTerms } from '@/lib/formats/rooms';
import { setupOf } from '@/lib/formats/setup';
import { useGames } from '../use-runs';

/** Each round's game, and its level or preset. */
export function useRoundTitles(rounds: readonly RoomTerms[]): string[] {
  const games = useGames();
  return rounds.map((terms) => {
    const game = games?.find(({ id }) => id === terms.game);
    const setup = game && setupOf(game, terms);
    return setup?.preset || setup?.level || setup?.isBuilt
      ? `${game?.title}: ${setup.name}`
      : (game?.title ?? '');
  });
}
