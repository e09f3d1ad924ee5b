import { Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Form, TextField } from '@/components/ui/Form';
import type { GameDefinition } from '@/game/engine/definition';
import { warn } from '@/lib/client/notices';
import { downloadSave } from '@/lib/client/save-file';
import type { StoredSave } from '@/lib/client/storage/database';
import { deleteSave, writeSave } from '@/lib/client/storage/saves';
import { saveName } from '@/lib/formats/names';
import { formatMoment, formatTicks } from '@/lib/formats/time';
import { SyncBadge } from './SyncBadge';

function Rename({ save, onClose }: { save: StoredSave; onClose(): void }): ReactElement {
  const rename = async (field: (name: string) => string): Promise<void> => {
    const { data: name, error } = saveName.safeParse(field('name'));
    if (name === undefined) throw new Error(error?.issues[0]?.message);
    await writeSave({ name, recording: save.recording, automatic: false }, save);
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
  onLoad(): void;
}

export function SaveRow({ game, save, onLoad }: Props): ReactElement {
  const [isDoomed, setDoomed] = useState(false);
  const [isRenaming, setRenaming] = useState(false);
  const { recording } = save;
  const name = save.automatic ? `Autosave: ${save.name}` : save.name;
  const quiet = 'button button-quiet px-0';

  return (
    <li className="flex flex-wrap items-center justify-end">
      <button
        className="button mr-1 min-w-0 flex-[1_1_14rem] flex-col items-stretch gap-0 py-1.5 text-left"
        onClick={onLoad}
      >
        <span className="flex justify-between gap-2">
          <span className="truncate">{name}</span> <SyncBadge item={save} />
        </span>{' '}
        <span className="text-xs font-normal whitespace-normal text-dim">
          {game.title} · {game.formatScore(recording.score)} after {formatTicks(recording.ticks)} ·{' '}
          {formatMoment(save.savedAt)}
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
          onClick={() => downloadSave(save.name, recording)}
        >
          <Download />
        </button>
        <button
          aria-label={isDoomed ? `Really delete ${name}` : `Delete ${name}`}
          className={isDoomed ? 'button button-danger' : quiet}
          onClick={() => (isDoomed ? deleteSave(save).catch(warn) : setDoomed(true))}
          onBlur={() => setDoomed(false)}
        >
          {isDoomed ? 'Really delete' : <Trash2 />}
        </button>
      </div>
      {isRenaming && <Rename save={save} onClose={() => setRenaming(false)} />}
    </li>
  );
}
