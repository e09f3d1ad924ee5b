import { useAtomValue } from 'jotai';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { GameDefinition } from '@/game/engine/definition';
import { accountAtom } from '@/lib/client/account';
import { warn } from '@/lib/client/notices';
import { DRAFTS } from '@/lib/client/storage/collections';
import { writeDraft } from '@/lib/client/storage/drafts';
import type { StoredDraft } from '@/lib/client/storage/schema';
import { DocumentRow, QUIET_BUTTON, unlessRepeated } from '../saves/DocumentRow';
import { useDeletions } from '../saves/use-deletions';
import { useDrafts } from './use-drafts';

interface Props {
  games: GameDefinition[];
  onOpen(draft: StoredDraft, game: GameDefinition): void;
}

export function DraftList(props: Props): ReactElement {
  // What one player has deleted is not shown to the next.
  return <OwnDrafts key={useAtomValue(accountAtom)?.id} {...props} />;
}

function OwnDrafts({ games, onOpen }: Props): ReactElement {
  const rows = useDeletions(DRAFTS, useDrafts())
    .toSorted((a, b) => b.stored.savedAt - a.stored.savedAt)
    .flatMap((row) => {
      const { id, stamp, name, design } = row.stored;
      const game = games.find((each) => each.id === design.game);
      if (!game) return [];
      return (
        <DocumentRow
          key={row.undo ? stamp : id}
          {...row}
          kind={DRAFTS}
          name={name}
          details={game.title}
          onOpen={() => onOpen(row.stored, game)}
        >
          <button
            aria-label={`Duplicate ${name}`}
            className={QUIET_BUTTON}
            onClick={unlessRepeated(() => writeDraft(name, design).catch(warn))}
          >
            <Copy />
          </button>
        </DocumentRow>
      );
    });
  if (rows.length === 0) return <p className="empty">What you build in an editor is kept here.</p>;
  return (
    <ul
      aria-label="Drafts"
      className="-m-1 grid max-h-[max(50dvh,11rem)] grid-cols-1 gap-1.5 overflow-y-auto p-1"
    >
      {rows}
    </ul>
  );
}
