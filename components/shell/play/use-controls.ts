import { useEffect, useEffectEvent } from 'react';
import type { Input } from '@/lib/client/input/input';
import { listenToKeys } from '@/lib/client/input/keyboard';
import { useView } from '../view';

const MENU_ACTIONS = ['pause', 'resume', 'save', 'load'] as const;
export type MenuAction = (typeof MENU_ACTIONS)[number];

function isMenuAction(action: string): action is MenuAction {
  return MENU_ACTIONS.some((each) => each === action);
}

/** While playing, feeds the keyboard to the game. Of the menu's keys, those with a handler work. */
export function useControls(
  input: Input,
  isPlaying: boolean,
  menu: Partial<Record<MenuAction, () => void>>,
): void {
  const { actions } = useView();
  const wants = useEffectEvent((action: string) => (isMenuAction(action) ? action in menu : isPlaying));
  const down = useEffectEvent((action: string, source: string) =>
    isMenuAction(action) ? menu[action]?.() : input.press(action, source),
  );

  useEffect(
    () =>
      listenToKeys(actions, {
        wants: (action) => wants(action),
        down: (action, source) => down(action, source),
        up: (source) => input.release(source),
      }),
    [actions, input],
  );
  useEffect(() => input.clear(), [input, isPlaying]);
}

/** Calls back when the tab is hidden or the window loses focus. */
export function useLeaving(onLeave: () => void): void {
  const leave = useEffectEvent(onLeave);
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('blur', () => leave(), listening);
    document.addEventListener('visibilitychange', () => document.hidden && leave(), listening);
    return () => listening.abort();
  }, []);
}
