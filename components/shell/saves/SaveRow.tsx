import { Download, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { messageOf, notify } from '@/lib/client/notices';
import { downloadSave } from '@/lib/client/save-file';
import type { StoredSave } from '@/lib/client/storage/database';
import { deleteSave } from '@/lib/client/storage/saves';
import { formatMoment, formatTicks } from '@/lib/formats/time';
import { useView } from '../view';

export function SaveRow({ save, onLoad }: { save: StoredSave; onLoad(): void }): ReactElement {
  const { formatScore } = useView();
  const [isDoomed, setDoomed] = useState(false);
  const { recording } = save;
  const name = save.automatic ? `Autosave: ${save.name}` : save.name;
  const remove = (): Promise<void> =>
    deleteSave(save).catch((error: unknown) => notify({ tone: 'warning', text: messageOf(error) }));

  return (
    <li className="flex items-center gap-1">
      <button
        className="button min-w-0 flex-1 flex-col items-stretch gap-0 py-1.5 text-left"
        onClick={onLoad}
      >
        <span className="truncate">{name}</span>{' '}
        <span className="text-xs font-normal whitespace-normal text-dim">
          {formatScore(recording.score)} after {formatTicks(recording.ticks)} · {formatMoment(save.savedAt)}
        </span>
      </button>
      <button
        aria-label={`Download ${name}`}
        className="button button-quiet px-0"
        onClick={() => downloadSave(save.name, recording)}
      >
        <Download />
      </button>
      <button
        aria-label={isDoomed ? `Really delete ${name}` : `Delete ${name}`}
        className={isDoomed ? 'button border-danger text-danger' : 'button button-quiet px-0'}
        onClick={isDoomed ? remove : () => setDoomed(true)}
        onBlur={() => setDoomed(false)}
      >
        {isDoomed ? 'Really delete' : <Trash2 />}
      </button>
    </li>
  );
}
