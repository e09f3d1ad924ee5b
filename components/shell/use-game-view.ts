import { useQuery } from '@tanstack/react-query';
import { useProvided } from '@/components/ui/use-provided';
import { loadSettings } from '@/lib/client/settings';
import { CatalogueContext } from './catalogue';
import type { GameView } from './view';

/** Downloads a game's view, and gives it once the player's settings are read too. That happens in the browser only. */
export function useGameView(id: string): { view?: GameView; error: Error | null } {
  const { loadView } = useProvided(CatalogueContext);
  const { data: view, error } = useQuery({
    queryKey: ['view', id],
    queryFn: async () => (await Promise.all([loadView(id), loadSettings()]))[0],
  });
  return { view, error };
}
