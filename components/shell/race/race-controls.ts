import type { GameView } from '../view';

/** The view with a race's controls in place of the solo ones. `isShared` is for several at one keyboard. */
export function withRaceControls(view: GameView, isShared: boolean): GameView {
  if (!view.race) return view;
  if (!isShared) return { ...view, actions: view.race.actions };
  return { ...view, actions: view.race.sharedActions, gestures: { ...view.gestures, keys: [] } };
}
