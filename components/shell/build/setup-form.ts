import { createContext } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import type { ConfigValue, GameDefinition } from '@/game/engine/definition';
import { type CheckedQuery, type Query, type PartialTerms, toQuery } from '@/lib/formats/config-link';

export interface SetupForm extends CheckedQuery {
  typed: Query;
  /** In a room, which itself decides who plays. */
  isForRoom?: boolean;
  /** Sets a key's text, or with `undefined` puts the key back to its default. */
  edit(key: string, text: string | undefined): void;
}

export const SetupFormContext = createContext<SetupForm | null>(null);

export function useSetupForm(): SetupForm {
  return useProvided(SetupFormContext);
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
  const { typed, config, errors, edit } = useSetupForm();
  return {
    text: typed[key] ?? String(config[key] ?? ''),
    value: key in errors ? undefined : config[key],
    error: errors[key],
    errorId: `${key}-error`,
    set: (text) => edit(key, text),
  };
}

/** A query always names its rules, so that they stay when a seed is typed or cleared. */
export function formQueryOf(game: GameDefinition, terms: PartialTerms): Query {
  return { ...toQuery(game, terms), rules: String(terms.rulesVersion ?? game.rulesVersion) };
}
