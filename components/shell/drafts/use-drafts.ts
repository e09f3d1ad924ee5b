import { useQuery } from '@tanstack/react-query';
import { listDrafts } from '@/lib/client/storage/drafts';
import type { StoredDraft } from '@/lib/client/storage/schema';
import { STORED } from '../Queries';

const NONE: StoredDraft[] = [];

/** The player's drafts of every game, newest first, once they are read. */
export function useReadDrafts(): StoredDraft[] | undefined {
  return useQuery({ queryKey: [STORED, 'drafts'], queryFn: () => listDrafts().catch(() => NONE) }).data;
}

export const useDrafts = (): StoredDraft[] => useReadDrafts() ?? NONE;
