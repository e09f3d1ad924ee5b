import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { type ReactElement, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import type { GameDefinition } from '@/game/engine/definition';
import { accountAtom } from '@/lib/client/account';
import { warn } from '@/lib/client/notices';
import type { StoredSave, WholeSave } from '@/lib/client/storage/database';
import { byInterest, deleteSave, listSaves, readSave, restoreSave } from '@/lib/client/storage/saves';
import { STORED } from '../Queries';
import { SaveRow } from './SaveRow';

/** More are shown on request, since 200 rows would double the time that a page takes. */
const FIRST_ROWS = 30;

interface Props {
  games: GameDefinition[];
  onLoad(save: StoredSave, game: GameDefinition): void;
}

/** Named saves, then autosaves. */
export function SaveList(props: Props): ReactElement {
  // What one player has deleted is not shown to the next.
  return <OwnSaves key={useAtomValue(accountAtom)?.id} {...props} />;
}

function OwnSaves({ games, onLoad }: Props): ReactElement | null {
  const { data: saves, error } = useQuery({ queryKey: [STORED, 'saves'], queryFn: listSaves });
  const [deleted, setDeleted] = useState<StoredSave[]>([]);
  /** What an undo brings back. */
  const [wholes] = useState(() => new Map<StoredSave, Promise<WholeSave>>());
  const [restoring] = useState(() => new Set<StoredSave>());
  const [showsAll, setShowsAll] = useState(false);
  if (error)
    return <Problem>This browser’s storage is blocked, so it keeps no saves. Save files still work.</Problem>;
  if (!saves) return null;

  const remove = (save: StoredSave): void => {
    setDeleted((others) => [...others, save]);
    const whole = readSave(save).then((read) => deleteSave(save).then(() => read));
    wholes.set(save, whole);
    whole.catch(warn);
  };
  // The row comes back only once the save is stored again, so that leaving the page then loses nothing.
  const undo = (save: StoredSave): void => {
    if (restoring.has(save)) return;
    restoring.add(save);
    wholes
      .get(save)
      ?.then(restoreSave)
      .then(() => setDeleted((all) => all.filter((each) => each !== save)), warn)
      .finally(() => restoring.delete(save));
  };
  const rows = [...deleted, ...saves.filter((save) => !deleted.some(({ stamp }) => stamp === save.stamp))]
    .toSorted((a, b) => Number(a.automatic) - Number(b.automatic) || byInterest(a, b))
    .flatMap((save) => {
      const game = games.find(({ id }) => id === save.outline.game);
      if (!game) return [];
      const isDeleted = deleted.includes(save);
      return (
        <SaveRow
          key={isDeleted ? save.stamp : save.id}
          {...{ game, save, isDeleted }}
          onLoad={() => onLoad(save, game)}
          onDelete={() => remove(save)}
          onUndo={() => undo(save)}
        />
      );
    });
  if (rows.length === 0) return <p className="empty">No saved games yet. Pause a game to save it.</p>;
  return (
    <ul
      aria-label="Saved games"
      className="-m-1 grid max-h-[max(50dvh,11rem)] grid-cols-1 gap-1.5 overflow-y-auto p-1"
    >
      {showsAll ? rows : rows.slice(0, FIRST_ROWS)}
      {!showsAll && rows.length > FIRST_ROWS && (
        <li className="grid">
          <button className="button" onClick={() => setShowsAll(true)}>
            {`Show all ${rows.length}`}
          </button>
        </li>
      )}
    </ul>
  );
}
