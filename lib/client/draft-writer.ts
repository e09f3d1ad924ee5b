import type { Design } from '@/lib/formats/documents';
import { notify } from './notices';
import { writeDraft } from './storage/drafts';
import type { StoredDraft } from './storage/schema';

/** Keeps what an open editor shows. Without a draft to start from, the first edit makes one. */
export class DraftWriter {
  /** Writes go one after another, since each needs the stamp that the one before leaves. */
  private queue: Promise<void> = Promise.resolve();
  private newest?: Design;

  constructor(
    private readonly name: string,
    private draft: StoredDraft | undefined,
    private readonly onWritten: (draft: StoredDraft) => void,
  ) {}

  write(design: Design): void {
    this.newest = design;
    this.queue = this.queue.then(async () => {
      if (design !== this.newest) return;
      const last = this.draft;
      try {
        this.draft = await writeDraft(last?.name ?? this.name, design, last);
      } catch {
        return notify({
          tone: 'warning',
          text: 'This is not saved: the browser’s storage is full or blocked. Copy its link to keep it.',
        });
      }
      if (last && last.id !== this.draft.id)
        notify({
          text: `“${last.name}” was changed elsewhere, so this version is kept as “${this.draft.name}”.`,
        });
      this.onWritten(this.draft);
    });
  }
}
