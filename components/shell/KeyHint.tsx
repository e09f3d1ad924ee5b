import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { keyName, layoutAtom } from '@/lib/client/input/key-names';
import { useView } from './view';

/** The key for an action, as the player's keyboard names it. */
export function useKeyName(action: string): string {
  const code = useView().actions.find(({ id }) => id === action)?.keys[0];
  return keyName(code ?? '', useAtomValue(layoutAtom));
}

export function KeyHint({ action, className = '' }: { action: string; className?: string }): ReactElement {
  return (
    <kbd aria-hidden className={`key touch:hidden ${className}`}>
      {useKeyName(action)}
    </kbd>
  );
}
