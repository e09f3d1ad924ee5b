import { createContext } from 'react';
import type { ConfigValue } from '@/game/engine/definition';
import type { CheckedDraft, Draft } from '@/lib/formats/config-link';
import { useProvided } from '../view';

interface Editing extends CheckedDraft {
  draft: Draft;
  /** Sets a key's text, or with `undefined` puts the key back to its default. */
  edit(key: string, text: string | undefined): void;
}

export const DraftContext = createContext<Editing | null>(null);

export function useDraft(): Editing {
  return useProvided(DraftContext);
}

interface Field {
  /** As typed. */
  text: string;
  /** As it will be played, or nothing while the text is at fault. */
  value: ConfigValue | undefined;
  error: string | undefined;
  errorId: string;
  set(text: string): void;
}

export function useField(key: string): Field {
  const { draft, config, errors, edit } = useDraft();
  return {
    text: draft[key] ?? String(config[key] ?? ''),
    value: key in errors ? undefined : config[key],
    error: errors[key],
    errorId: `${key}-error`,
    set: (text) => edit(key, text),
  };
}
