import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { type Action, type ActionListener, isMenuAction } from '@/lib/client/input/actions';
import { listenToPads } from '@/lib/client/input/gamepad';
import type { Input, Sticks } from '@/lib/client/input/input';
import { listenToKeys } from '@/lib/client/input/keyboard';
import type { Match } from '@/lib/client/match/match';
import { useActions } from '../use-actions';

type MenuHandlers = Partial<Record<string, () => void>>;

/**
 * While playing, feeds keys and gamepads to the people who play a match. Of the menu's actions, those with a handler
 * work.
 */
export function useInput(match: Match, isPlaying: boolean, menu: MenuHandlers): void {
  const actions = useActions();
  const inputs = useMemo(() => match.played.map(({ controls }) => controls.input), [match]);
  // Where several people play on one field, they share its input.
  const inputOf = (player: number = 0): Input => inputs[player] ?? match.own.controls.input;
  const playing = useEffectEvent(() => isPlaying);
  const wants = useEffectEvent((action: Action) => (isMenuAction(action) ? action.id in menu : isPlaying));
  const down = useEffectEvent((action: Action, source: string) =>
    isMenuAction(action) ? menu[action.id]?.() : inputOf(action.player).press(action.id, source),
  );
  const lean = useEffectEvent(
    (player: number, sticks: Sticks) => void Object.assign(inputOf(player), { sticks }),
  );

  // Before the HUD is painted, so that no key is lost.
  useLayoutEffect(() => {
    const listener: ActionListener = {
      actions,
      wants: (action) => wants(action),
      down: (action, source) => down(action, source),
      up: (source) => inputs.forEach((each) => each.release(source)),
    };
    const stops = [
      listenToKeys(listener),
      listenToPads({
        ...listener,
        isPlaying: () => playing(),
        lean: (player, sticks) => lean(player, sticks),
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [actions, inputs]);

  useLayoutEffect(() => {
    const clear = (): void => inputs.forEach((each) => each.clear());
    clear();
    // A key that comes up while focus is elsewhere is never heard of.
    window.addEventListener('blur', clear);
    return () => window.removeEventListener('blur', clear);
  }, [inputs, isPlaying]);
}

/** Calls back when the tab is hidden, the window loses focus or full screen, or a gamepad is unplugged. */
export function useLeaving(onLeave: () => void): void {
  const leave = useEffectEvent(onLeave);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['blur', 'gamepaddisconnected'])
      window.addEventListener(type, () => leave(), listening);
    document.addEventListener('visibilitychange', () => document.hidden && leave(), listening);
    // The Escape that leaves full screen never reaches the page.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave(), listening);
    return () => listening.abort();
  }, []);
}
