import { Pencil, Trash2, Undo2 } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, useState } from 'react';
import type { DocumentKind } from '@/lib/client/storage/collections';
import type { DocumentFacts } from '@/lib/client/storage/schema';
import { formatMoment } from '@/lib/formats/time';
import { RenameDialog } from './RenameDialog';
import { SyncBadge } from './SyncBadge';
import type { Row } from './use-deletions';

interface Props extends Row<DocumentFacts> {
  kind: DocumentKind;
  name: string;
  /** What it is, in a few words. */
  details: string;
  onOpen(): void;
  /** A button between Rename and Delete. */
  children: ReactNode;
}

export const QUIET_BUTTON = 'button button-quiet px-0';

/** The second click of a double click lands on whatever the first one brought up. */
export const unlessRepeated =
  (act: () => void) =>
  (event: MouseEvent): void =>
    void (event.detail > 1 || act());

/** A save or a draft, in a list. */
export function DocumentRow({
  kind,
  stored,
  name,
  details,
  undo,
  remove,
  onOpen,
  children,
}: Props): ReactElement {
  const [isConfirming, setConfirming] = useState(false);
  const [isRenaming, setRenaming] = useState(false);
  const confirm = (): void => {
    setConfirming(false);
    remove();
  };

  if (undo)
    return (
      <li className="flex min-h-13 items-center justify-between gap-2 rounded-xl border border-dashed border-line pl-4 text-sm text-dim">
        <span role="status" className="truncate">{`Deleted “${name}”.`}</span>
        <button
          autoFocus
          aria-label={`Undo deleting ${name}`}
          className="button m-1 shrink-0 text-ink"
          onClick={unlessRepeated(undo)}
        >
          <Undo2 />
          Undo
        </button>
      </li>
    );
  return (
    <li className="flex flex-wrap items-center justify-end">
      <button
        className="button mr-1 min-w-0 flex-[1_1_14rem] flex-col items-stretch gap-0 py-1.5 text-left"
        onClick={unlessRepeated(onOpen)}
      >
        <span className="flex justify-between gap-2">
          <span className="truncate">{name}</span> <SyncBadge item={stored} />
        </span>{' '}
        <span className="text-xs font-normal whitespace-normal text-dim">
          {`${details} · ${formatMoment(stored.savedAt)}`}
          {stored.conflictOf && (
            <span className="block text-warning">{`Another device changed the same ${kind.noun}, so both versions are kept. Rename this one to keep both, or delete the one that you do not want.`}</span>
          )}
          {stored.refusal && <span className="block text-warning">{stored.refusal}</span>}
        </span>
      </button>
      <div className="flex">
        {!stored.automatic && (
          <button aria-label={`Rename ${name}`} className={QUIET_BUTTON} onClick={() => setRenaming(true)}>
            <Pencil />
          </button>
        )}
        {children}
        <button
          aria-label={isConfirming ? `Really delete ${name}` : `Delete ${name}`}
          className={isConfirming ? 'button button-danger' : QUIET_BUTTON}
          onClick={unlessRepeated(isConfirming ? confirm : () => setConfirming(true))}
          onBlur={() => setConfirming(false)}
        >
          {isConfirming ? 'Really delete' : <Trash2 />}
        </button>
      </div>
      {isRenaming && <RenameDialog kind={kind} document={stored} onClose={() => setRenaming(false)} />}
    </li>
  );
}
