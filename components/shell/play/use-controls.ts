import { useEffect, useEffectEvent } from 'react';
import { type Action, type Controls, isMenuAction } from '@/lib/client/input/actions';
import { listenToPads } from '@/lib/client/input/gamepad';
import type { Input, Sticks } from '@/lib/client/input/input';
import { listenToKeys } from '@/lib/client/input/keyboard';
import { useActions } from '../use-actions';

type MenuHandlers = Partial<Record<string, () => void>>;

/**
 * While playing, feeds keys and gamepads to the game: to `second` if they are the second player's, and else to
 * `input`. Of the menu's actions, those with a handler work.
 */
export function useControls(input: Input, isPlaying: boolean, menu: MenuHandlers, second?: Input): void {
  const actions = useActions();
  const inputOf = (player?: number): Input => (player === 1 && second) || input;
  const playing = useEffectEvent(() => isPlaying);
  const wants = useEffectEvent((action: Action) => (isMenuAction(action) ? action.id in menu : isPlaying));
  const down = useEffectEvent((action: Action, source: string) =>
    isMenuAction(action) ? menu[action.id]?.() : inputOf(action.player).press(action.id, source),
  );
  const lean = useEffectEvent(
    (player: number, sticks: Sticks) => void Object.assign(inputOf(player), { sticks }),
  );

  useEffect(() => {
    const controls: Controls = {
      actions,
      wants: (action) => wants(action),
      down: (action, source) => down(action, source),
      up: (source) => [input, second].forEach((each) => each?.release(source)),
    };
    const stops = [
      listenToKeys(controls),
      listenToPads({
        ...controls,
        isPlaying: () => playing(),
        lean: (player, sticks) => lean(player, sticks),
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [actions, input, second]);

  useEffect(() => {
    const clear = (): void => [input, second].forEach((each) => each?.clear());
    clear();
    // A key that comes up while focus is elsewhere is never heard of.
    window.addEventListener('blur', clear);
    return () => window.removeEventListener('blur', clear);
  }, [input, second, isPlaying]);
}

/** Calls back when the tab is hidden, the window loses focus or a gamepad is unplugged. */
export function useLeaving(onLeave: () => void): void {
  const leave = useEffectEvent(onLeave);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['blur', 'gamepaddisconnected'])
      window.addEventListener(type, () => leave(), listening);
    document.addEventListener('visibilitychange', () => document.hidden && leave(), listening);
    return () => listening.abort();
  }, []);
}
