import { Download, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Form, TextField } from '@/components/ui/Form';
import type { GameDefinition } from '@/game/engine/definition';
import { lineupOf } from '@/game/engine/match';
import { warn } from '@/lib/client/notices';
import { downloadSave } from '@/lib/client/save-file';
import type { StoredSave } from '@/lib/client/storage/database';
import { readSave, renameSave } from '@/lib/client/storage/saves';
import { saveName } from '@/lib/formats/names';
import { formatMoment, formatTicks } from '@/lib/formats/time';
import { nameOfSave } from './continue-link';
import { SyncBadge } from './SyncBadge';

function Rename({ save, onClose }: { save: StoredSave; onClose(): void }): ReactElement {
  const rename = async (field: (name: string) => string): Promise<void> => {
    const { data: name, error } = saveName.safeParse(field('name'));
    if (name === undefined) throw new Error(error?.issues[0]?.message);
    await renameSave(save, name);
    onClose();
  };
  return (
    <Dialog title="Rename save" onClose={onClose}>
      <Form submit="Rename" onSubmit={rename}>
        <TextField
          data-first
          label="Name of the save"
          name="name"
          autoComplete="off"
          defaultValue={save.name}
        />
      </Form>
    </Dialog>
  );
}

interface Props {
  game: GameDefinition;
  save: StoredSave;
  /** Its row then stays in place, to offer an undo. */
  isDeleted: boolean;
  onLoad(): void;
  onDelete(): void;
  onUndo(): void;
}

/** The second click of a double click lands on whatever the first one brought up. */
const unlessRepeated =
  (act: () => void) =>
  (event: MouseEvent): void =>
    void (event.detail > 1 || act());

export function SaveRow({ game, save, isDeleted, onLoad, onDelete, onUndo }: Props): ReactElement {
  const [isConfirming, setConfirming] = useState(false);
  const [isRenaming, setRenaming] = useState(false);
  const { outline } = save;
  const name = save.automatic ? `Autosave: ${nameOfSave(game, save)}` : save.name;
  const quiet = 'button button-quiet px-0';

  const confirm = (): void => {
    setConfirming(false);
    onDelete();
  };

  if (isDeleted) {
    return (
      <li className="flex min-h-13 items-center justify-between gap-2 rounded-xl border border-dashed border-line pl-4 text-sm text-dim">
        <span role="status" className="truncate">{`Deleted “${name}”.`}</span>
        <button
          autoFocus
          aria-label={`Undo deleting ${name}`}
          className="button m-1 shrink-0 text-ink"
          onClick={unlessRepeated(onUndo)}
        >
          <Undo2 />
          Undo
        </button>
      </li>
    );
  }
  return (
    <li className="flex flex-wrap items-center justify-end">
      <button
        className="button mr-1 min-w-0 flex-[1_1_14rem] flex-col items-stretch gap-0 py-1.5 text-left"
        onClick={unlessRepeated(onLoad)}
      >
        <span className="flex justify-between gap-2">
          <span className="truncate">{name}</span> <SyncBadge item={save} />
        </span>{' '}
        <span className="text-xs font-normal whitespace-normal text-dim">
          {game.title}
          {lineupOf(game, outline.config).length > 1 && ' race'} · {game.formatScore(outline.score)} after{' '}
          {formatTicks(outline.ticks)} · {formatMoment(save.savedAt)}
          {save.conflict && (
            <span className="block text-warning">
              Another device changed the same save, so this device’s version is kept beside it. Rename this
              one to keep both, or delete the one that you do not want.
            </span>
          )}
          {save.refusal && <span className="block text-warning">{save.refusal}</span>}
        </span>
      </button>
      <div className="flex">
        {!save.automatic && (
          <button aria-label={`Rename ${name}`} className={quiet} onClick={() => setRenaming(true)}>
            <Pencil />
          </button>
        )}
        <button
          aria-label={`Download ${name}`}
          className={quiet}
          onClick={() => readSave(save).then(({ recording }) => downloadSave(save.name, recording), warn)}
        >
          <Download />
        </button>
        <button
          aria-label={isConfirming ? `Really delete ${name}` : `Delete ${name}`}
          className={isConfirming ? 'button button-danger' : quiet}
          onClick={unlessRepeated(isConfirming ? confirm : () => setConfirming(true))}
          onBlur={() => setConfirming(false)}
        >
          {isConfirming ? 'Really delete' : <Trash2 />}
        </button>
      </div>
      {isRenaming && <Rename save={save} onClose={() => setRenaming(false)} />}
    </li>
  );
}
