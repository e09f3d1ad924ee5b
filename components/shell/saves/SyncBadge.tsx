import { CloudCheck, CloudUpload, type LucideIcon, MonitorSmartphone, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { GUEST, type Syncable } from '@/lib/client/storage/schema';

type Item = Syncable & { automatic?: boolean; conflictOf?: string };

function stateOf({ owner, pending, refusal, automatic, conflictOf }: Item): [string, LucideIcon, string] {
  if (conflictOf) return ['Conflict', TriangleAlert, 'text-warning'];
  if (owner === GUEST || automatic || refusal) return ['On this device', MonitorSmartphone, 'text-dim'];
  return pending ? ['Pending', CloudUpload, 'text-warning'] : ['Synced', CloudCheck, 'text-accent'];
}

/** Where a save, a draft or a run is kept. */
export function SyncBadge({ item }: { item: Item }): ReactElement {
  const [label, Icon, colour] = stateOf(item);
  return (
    <span
      className={`inline-flex shrink-0 items-center gap-1 text-xs font-semibold whitespace-nowrap ${colour}`}
    >
      <Icon aria-hidden className="size-3.5" />
      {label}
    </span>
  );
}
