import { useQuery } from '@tanstack/react-query';
import { listDrafts } from '@/lib/client/storage/drafts';
import type { StoredDraft } from '@/lib/client/storage/schema';
import { STORED } from '../Queries';

const NONE: StoredDraft[] = [];

/** The player's drafts of every game, newest first. */
export function useDrafts(): StoredDraft[] {
  return useQuery({ queryKey: [STORED, 'drafts'], queryFn: listDrafts }).data ?? NONE;
}
