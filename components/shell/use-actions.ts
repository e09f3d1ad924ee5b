import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { type Action, isForPause, withBindings } from '@/lib/client/input/actions';
import { settingsAtom } from '@/lib/client/settings';
import { useView } from './view';

/** The game's actions, with the player's own keys. */
export function useActions(): Action[] {
  const { game, actions } = useView();
  const bindings = useAtomValue(settingsAtom).keys[game.id];
  return useMemo(() => withBindings(actions, bindings), [actions, bindings]);
}

/** The keys that do something during play, pausing included. */
export function usePlayKeys(): Set<string> {
  const actions = useActions();
  return useMemo(
    () => new Set(actions.filter((action) => !isForPause(action)).flatMap(({ keys }) => keys)),
    [actions],
  );
}

/** Whether the key that resumes a game may also start it again, which it may not if it is used in play. */
export function useHasRestartKey(): boolean {
  const playKeys = usePlayKeys();
  return useActions().some(({ id, keys }) => id === 'resume' && !keys.some((key) => playKeys.has(key)));
}
