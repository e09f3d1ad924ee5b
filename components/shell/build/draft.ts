import { createContext } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import type { ConfigValue, GameDefinition } from '@/game/engine/definition';
import { type CheckedDraft, type Draft, type PartialTerms, toDraft } from '@/lib/formats/config-link';

export interface Editing extends CheckedDraft {
  draft: Draft;
  /** In a room, which itself decides who plays. */
  isForRoom?: boolean;
  /** Sets a key's text, or with `undefined` puts the key back to its default. */
  edit(key: string, text: string | undefined): void;
}

export const DraftContext = createContext<Editing | null>(null);

export function useDraft(): Editing {
  return useProvided(DraftContext);
}

interface Setting {
  /** As typed. */
  text: string;
  /** As it will be played, or nothing while the text is at fault. */
  value: ConfigValue | undefined;
  error: string | undefined;
  errorId: string;
  set(text: string): void;
}

export function useSetting(key: string): Setting {
  const { draft, config, errors, edit } = useDraft();
  return {
    text: draft[key] ?? String(config[key] ?? ''),
    value: key in errors ? undefined : config[key],
    error: errors[key],
    errorId: `${key}-error`,
    set: (text) => edit(key, text),
  };
}

/** A draft always names its rules, so that they stay when a seed is typed or cleared. */
export function draftOf(game: GameDefinition, terms: PartialTerms): Draft {
  return { ...toDraft(game, terms), rules: String(terms.rulesVersion ?? game.rulesVersion) };
}
