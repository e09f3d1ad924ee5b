import { useAtomValue } from 'jotai';
import { storageChangesAtom, type StoredSave } from '@/lib/client/storage/database';
import { listSaves } from '@/lib/client/storage/saves';
import { type Async, useAsync } from '../use-async';

export function useSaves(gameId: string): Async<StoredSave[]> {
  const changes = useAtomValue(storageChangesAtom);
  return useAsync(
    async () => (await listSaves()).filter((save) => save.recording.game === gameId),
    [gameId, changes],
  );
}
