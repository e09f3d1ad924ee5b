import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { fetchProspect } from '@/lib/client/leaderboard';
import type { Prospect } from '@/lib/formats/api';
import type { Setup } from '@/lib/formats/setup';
import { useView } from '../view';

/** Where a run's score would stand on its board, and who is just ahead. */
export function useProspect(runId: string, setup: Setup, score: number): UseQueryResult<Prospect> {
  const { game } = useView();
  return useQuery({ queryKey: ['prospect', runId], queryFn: () => fetchProspect(game, setup, score) });
}
