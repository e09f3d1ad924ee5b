import { atom, type PrimitiveAtom } from 'jotai';
import type { Design } from '@/lib/formats/documents';
import { notify, warn } from './notices';
import { DRAFTS } from './storage/collections';
import { renameDocument } from './storage/documents';
import { listDrafts, writeDraft } from './storage/drafts';
import type { StoredDraft } from './storage/schema';
import { store } from './store';

interface Standing {
  name: string;
  draft?: StoredDraft;
  hasFailed?: boolean;
}

/** Keeps one draft as it is edited. Without a stored draft to start from, the first edit makes one. */
export class DraftWriter {
  readonly standingAtom: PrimitiveAtom<Standing>;
  /** Writes go one after another, since each needs the stamp that the one before leaves. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private design: Design,
    name: string,
    draft?: StoredDraft,
  ) {
    this.standingAtom = atom<Standing>({ name, draft });
  }

  get text(): string {
    return this.design.text;
  }

  private async store(design: Design): Promise<void> {
    const { name, draft: last } = store.get(this.standingAtom);
    try {
      const draft = await writeDraft(name, design, last);
      store.set(this.standingAtom, { name: draft.name, draft });
      if (last && last.id !== draft.id)
        notify({ text: `“${last.name}” was changed elsewhere, so this version is kept as “${draft.name}”.` });
    } catch {
      store.set(this.standingAtom, { name, draft: last, hasFailed: true });
      notify({
        tone: 'warning',
        text: 'This is not saved: the browser’s storage is full or blocked. Copy its link to keep it.',
      });
    }
  }

  write(text: string): void {
    const design = (this.design = { ...this.design, text });
    this.queue = this.queue.then(() => (design === this.design ? this.store(design) : undefined));
  }

  rename(name: string): void {
    store.set(this.standingAtom, (old) => ({ ...old, name }));
    const renameStored = async (): Promise<void> => {
      const { draft } = store.get(this.standingAtom);
      if (!draft) return this.store(this.design);
      if (draft.name === name) return;
      await renameDocument(DRAFTS, draft, name);
      // It has a number after it if another draft has that name.
      const given = (await listDrafts()).find(({ id }) => id === draft.id)?.name ?? name;
      store.set(this.standingAtom, { name: given, draft: { ...draft, name: given } });
    };
    this.queue = this.queue.then(renameStored).catch(warn);
  }
}
