import { useQuery } from '@tanstack/react-query';
import { useProvided } from '@/components/ui/use-provided';
import type { StoredRun } from '@/lib/client/storage/schema';
import { listRuns } from '@/lib/client/storage/run-list';
import { dailyStreak } from '@/lib/formats/daily';
import { CatalogueContext } from './catalogue';
import { STORED } from './Queries';
import { useLocalToday } from './use-today';

/** The player's runs, newest first, once they are read. */
export function useRuns(): StoredRun[] | undefined {
  return useQuery({ queryKey: [STORED, 'runs'], queryFn: () => listRuns().catch(() => []) }).data;
}

/** Read once, for a screen that must not render again at each autosave. */
export function useRunsAtStart(): StoredRun[] | undefined {
  return useQuery({ queryKey: ['runs at start'], queryFn: () => listRuns().catch(() => []) }).data;
}

/** Days in a row with a daily challenge. It takes every game's rules, which someone with no runs is spared. */
export function useStreak(): number {
  const runs = useRuns() ?? [];
  const today = useLocalToday();
  const games = useQuery({
    queryKey: ['games'],
    queryFn: useProvided(CatalogueContext).loadGames,
    enabled: runs.length > 0,
  }).data;
  return games ? dailyStreak(games, runs, today) : 0;
}
