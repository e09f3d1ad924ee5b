import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import type { GameDefinition } from '@/game/engine/definition';
import { lineupOf } from '@/game/engine/match';
import { accountAtom } from '@/lib/client/account';
import { warn } from '@/lib/client/notices';
import { downloadSave } from '@/lib/client/save-file';
import { SAVES } from '@/lib/client/storage/collections';
import { byInterest, listSaves, readSave } from '@/lib/client/storage/saves';
import type { StoredSave } from '@/lib/client/storage/schema';
import { formatTicks } from '@/lib/formats/time';
import { STORED } from '../Queries';
import { nameOfSave } from './continue-link';
import { DocumentRow, QUIET_BUTTON } from './DocumentRow';
import { useDeletions } from './use-deletions';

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
  const listed = useDeletions(SAVES, saves ?? []);
  const [showsAll, setShowsAll] = useState(false);
  if (error)
    return <Problem>This browser’s storage is blocked, so it keeps no saves. Save files still work.</Problem>;
  if (!saves) return null;

  const rows = listed
    .toSorted(
      ({ stored: a }, { stored: b }) =>
        Number(a.automatic ?? 0) - Number(b.automatic ?? 0) || byInterest(a, b),
    )
    .flatMap((row) => {
      const save = row.stored;
      const { game: id, config, score, ticks } = save.outline;
      const game = games.find((each) => each.id === id);
      if (!game) return [];
      const name = save.automatic ? `Autosave: ${nameOfSave(game, save)}` : save.name;
      const details = `${game.title}${lineupOf(game, config).length > 1 ? ' race' : ''} · ${game.formatScore(score)} after ${formatTicks(ticks)}`;
      const download = (): Promise<void> =>
        readSave(save).then(({ recording }) => downloadSave(save.name, recording), warn);
      return (
        <DocumentRow
          key={row.undo ? save.stamp : save.id}
          {...row}
          kind={SAVES}
          name={name}
          details={details}
          onOpen={() => onLoad(save, game)}
        >
          <button aria-label={`Download ${name}`} className={QUIET_BUTTON} onClick={download}>
            <Download />
          </button>
        </DocumentRow>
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
