import type { ReactElement } from 'react';
import { Problem } from '@/components/ui/Problem';
import type { StoredSave } from '@/lib/client/storage/database';
import { useView } from '../view';
import { SaveRow } from './SaveRow';
import { useSaves } from './use-saves';

/** A game's named saves, then its autosaves. */
export function SaveList({ onLoad }: { onLoad(save: StoredSave): void }): ReactElement | null {
  const { value: saves, error } = useSaves(useView().game.id);
  if (error)
    return <Problem>This browser’s storage is blocked, so it keeps no saves. Save files still work.</Problem>;
  if (!saves) return null;
  if (saves.length === 0) {
    return <p className="empty">No saved games yet. Pause a game to save it.</p>;
  }
  return (
    <ul aria-label="Saved games" className="grid max-h-[50dvh] grid-cols-1 gap-1.5 overflow-y-auto p-1">
      {saves
        .toSorted((a, b) => Number(a.automatic) - Number(b.automatic))
        .map((save) => (
          <SaveRow key={save.id} save={save} onLoad={() => onLoad(save)} />
        ))}
    </ul>
  );
}
