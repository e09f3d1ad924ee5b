import { useMemo, useState } from 'react';
import { checkQuery, type Query } from '@/lib/formats/config-link';
import { dayOfDaily } from '@/lib/formats/daily';
import { useView } from '../view';
import type { SetupForm } from './setup-form';

/** What a `SetupFormContext` holds, and a way to put another query in its place. */
export function useFormState(initial: () => Query): [SetupForm, (typed: Query) => void] {
  const { game } = useView();
  const [typed, setTyped] = useState(initial);
  const editing = useMemo((): SetupForm => {
    const isDaily = (query: Query): boolean => dayOfDaily(game, checkQuery(game, query)) !== undefined;
    const edit = (key: string, text: string | undefined): void =>
      setTyped((old) => {
        const others = Object.entries(old).filter(([each]) => each !== key);
        const next: Query = Object.fromEntries(text === undefined ? others : [...others, [key, text]]);
        // The daily's seed came with its rules, and the player never chose it.
        const leavesDaily = key !== 'seed' && isDaily(old) && !isDaily(next);
        return leavesDaily
          ? Object.fromEntries(Object.entries(next).filter(([each]) => each !== 'seed'))
          : next;
      });
    return { ...checkQuery(game, typed), typed, edit };
  }, [game, typed]);
  return [editing, setTyped];
}
