import type { ReactElement } from 'react';
import { Problem } from '@/components/ui/Problem';
import type { GameDefinition } from '@/game/engine/definition';
import type { StoredSave } from '@/lib/client/storage/database';
import { listSaves } from '@/lib/client/storage/saves';
import { useStored } from '../use-stored';
import { SaveRow } from './SaveRow';

interface Props {
  games: GameDefinition[];
  onLoad(save: StoredSave, game: GameDefinition): void;
}

/** Named saves, then autosaves. */
export function SaveList({ games, onLoad }: Props): ReactElement | null {
  const { value: saves, error } = useStored(listSaves);
  if (error)
    return <Problem>This browser’s storage is blocked, so it keeps no saves. Save files still work.</Problem>;
  if (!saves) return null;
  const rows = saves
    .toSorted((a, b) => Number(a.automatic) - Number(b.automatic))
    .flatMap((save) => {
      const game = games.find(({ id }) => id === save.recording.game);
      return game
        ? [<SaveRow key={save.id} game={game} save={save} onLoad={() => onLoad(save, game)} />]
        : [];
    });
  if (rows.length === 0) return <p className="empty">No saved games yet. Pause a game to save it.</p>;
  return (
    <ul
      aria-label="Saved games"
      className="-m-1 grid max-h-[max(50dvh,11rem)] grid-cols-1 gap-1.5 overflow-y-auto p-1"
    >
      {rows}
    </ul>
  );
}
