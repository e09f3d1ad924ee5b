import { useMemo, useState } from 'react';
import { checkDraft, type Draft } from '@/lib/formats/config-link';
import { useView } from '../view';
import type { Editing } from './draft';

/** What a `DraftContext` holds, and a way to put another draft in its place. */
export function useDraftState(initial: () => Draft): [Editing, (draft: Draft) => void] {
  const { game } = useView();
  const [draft, setDraft] = useState(initial);
  const editing = useMemo((): Editing => {
    const edit = (key: string, text: string | undefined): void =>
      setDraft((old) => {
        const others = Object.entries(old).filter(([each]) => each !== key);
        return Object.fromEntries(text === undefined ? others : [...others, [key, text]]);
      });
    return { ...checkDraft(game, draft), draft, edit };
  }, [game, draft]);
  return [editing, setDraft];
}
