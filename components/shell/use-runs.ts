import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import type { GameDefinition } from '@/game/engine/definition';
import type { StoredRun } from '@/lib/client/storage/schema';
import { listRuns } from '@/lib/client/storage/run-list';
import { dailyStreak, mayHaveStreak } from '@/lib/formats/daily';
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

/** Every game's rules, once they are downloaded. */
export function useGames(isWanted: boolean = true): GameDefinition[] | undefined {
  return useQuery({
    queryKey: ['games'],
    queryFn: useProvided(CatalogueContext).loadGames,
    enabled: isWanted,
  }).data;
}

/** Days in a row with a daily challenge, once that is known. It takes every game's rules, which someone with no daily of late is spared. */
export function useStreak(): number | undefined {
  const runs = useRuns();
  const today = useLocalToday();
  const isPossible = useMemo(() => runs && mayHaveStreak(runs, today), [runs, today]);
  const games = useGames(isPossible === true);
  return useMemo(
    () => (isPossible === false ? 0 : runs && games && dailyStreak(games, runs, today)),
    [isPossible, runs, games, today],
  );
}
