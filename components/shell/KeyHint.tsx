import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { deviceAtom } from '@/lib/client/input/device';
import { keyName, layoutAtom } from '@/lib/client/input/key-names';
import { useActions } from './use-actions';

/** The key for an action as the player's keyboard names it, or its button if they hold a gamepad. */
export function useKeyName(id: string): string | undefined {
  const action = useActions().find((each) => each.id === id);
  const device = useAtomValue(deviceAtom);
  const layout = useAtomValue(layoutAtom);
  if (device === 'pad') return action?.pad?.[0];
  return action?.keys[0] && keyName(action.keys[0], layout);
}

/** On a button. */
export function KeyHint({
  action,
  className = '',
}: {
  action: string;
  className?: string;
}): ReactElement | null {
  const name = useKeyName(action)?.replace('Pad ', '');
  if (!name) return null;
  return (
    <kbd aria-hidden className={`key fingers:hidden ${className}`}>
      {name}
    </kbd>
  );
}

/** In a sentence. */
export function Key({ of }: { of: string }): ReactElement {
  return <kbd className="key align-middle">{useKeyName(of)}</kbd>;
}
