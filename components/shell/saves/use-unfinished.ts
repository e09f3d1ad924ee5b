import { useQuery } from '@tanstack/react-query';
import type { StoredSave } from '@/lib/client/storage/schema';
import { STORED } from '../Queries';
import { listUnfinished } from './continue-link';

export function useUnfinished(): StoredSave[] | undefined {
  return useQuery({ queryKey: [STORED, 'unfinished'], queryFn: () => listUnfinished().catch(() => []) }).data;
}
