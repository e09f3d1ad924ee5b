import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { type Action, withBindings } from '@/lib/client/input/actions';
import { settingsAtom } from '@/lib/client/settings';
import { useView } from './view';

/** The game's actions, with the player's own keys. */
export function useActions(): Action[] {
  const { game, actions } = useView();
  const bindings = useAtomValue(settingsAtom).keys[game.id];
  return useMemo(() => withBindings(actions, bindings), [actions, bindings]);
}
