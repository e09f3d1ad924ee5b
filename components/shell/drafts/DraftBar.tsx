import { useAtomValue } from 'jotai';
import { Redo2, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Editing } from '@/lib/client/editing';
import { draftName } from '@/lib/formats/names';

const MAX_NAME = 40;

interface Props {
  editing: Editing;
  /** For a game that keeps the name in what is built, too. */
  onRename?(name: string): void;
}

/** What every editor has: its draft's name, whether that is saved, and undo and redo with their usual keys. */
export function DraftBar({ editing, onRename }: Props): ReactElement {
  const { canUndo, canRedo } = useAtomValue(editing.historyAtom);
  const { text, writer } = useAtomValue(editing.stepAtom);
  const { name, draft, hasFailed } = useAtomValue(writer.standingAtom);
  const [typed, setTyped] = useState<string>();

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        !['z', 'y'].includes(key) ||
        event.target instanceof HTMLInputElement
      )
        return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? editing.redo : editing.undo)();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [editing]);

  const rename = (): void => {
    const wanted = draftName.safeParse(typed).data;
    setTyped(undefined);
    if (wanted === undefined || wanted === name) return;
    onRename?.(wanted);
    writer.rename(wanted);
  };

  return (
    <div className="flex min-w-0 flex-1 items-center gap-1.5">
      <div className="relative min-w-0 flex-1">
        <input
          type="text"
          aria-label="Name"
          autoComplete="off"
          maxLength={MAX_NAME}
          className="text-input pr-18"
          value={typed ?? name}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={rename}
          onKeyDown={({ key }) => key === 'Enter' && rename()}
        />
        <span
          className={`pointer-events-none absolute inset-y-0 right-3 grid items-center text-xs ${hasFailed ? 'text-danger' : 'text-dim'}`}
        >
          {hasFailed ? 'Not saved' : draft && (draft.design.text === text ? 'Saved' : 'Saving…')}
        </span>
      </div>
      <button aria-label="Undo" className="button px-0" disabled={!canUndo} onClick={editing.undo}>
        <Undo2 />
      </button>
      <button aria-label="Redo" className="button px-0" disabled={!canRedo} onClick={editing.redo}>
        <Redo2 />
      </button>
    </div>
  );
}
