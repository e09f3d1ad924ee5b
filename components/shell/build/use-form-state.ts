import { useMemo, useState } from 'react';
import { checkQuery, type Query } from '@/lib/formats/config-link';
import { useView } from '../view';
import type { SetupForm } from './setup-form';

/** What a `SetupFormContext` holds, and a way to put another query in its place. */
export function useFormState(initial: () => Query): [SetupForm, (typed: Query) => void] {
  const { game } = useView();
  const [typed, setTyped] = useState(initial);
  const editing = useMemo((): SetupForm => {
    const edit = (key: string, text: string | undefined): void =>
      setTyped((old) => {
        const others = Object.entries(old).filter(([each]) => each !== key);
        return Object.fromEntries(text === undefined ? others : [...others, [key, text]]);
      });
    return { ...checkQuery(game, typed), typed, edit };
  }, [game, typed]);
  return [editing, setTyped];
}
