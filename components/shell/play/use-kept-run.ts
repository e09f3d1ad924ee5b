import { useQuery } from '@tanstack/react-query';
import type { KeptRun } from '@/lib/client/storage/runs';
import type { Session } from './session';

/** A finished session's run, once it is stored. */
export function useKeptRun({ key, keeper }: Session): KeptRun | null | undefined {
  return useQuery({ queryKey: ['kept run', key], queryFn: async () => (await keeper.kept) ?? null }).data;
}
