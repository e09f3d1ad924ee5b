import type { ComponentType, ReactNode } from 'react';
import type { Pair } from '@/game/engine/race';
import type { Action } from '@/lib/client/input/actions';
import type { Seat } from '@/lib/client/seat';
import type { GameView } from '../view';

export interface RaceHudProps {
  /** The seat in context is the first player's. */
  rival: Seat;
  names: Pair<string>;
  /** Gives both fields the same room, for two at one keyboard and for replays. */
  isSplit: boolean;
  menu: ReactNode;
  cover?: ReactNode;
}

/** What the shell needs to show a game's races. */
export interface RaceView {
  Hud: ComponentType<RaceHudProps>;
  /** How near the seat in context is to the goal. */
  Progress: ComponentType;
  /** What the winner did first, as in "… completed the cure first". */
  feat: string;
  /** For one player, and for two at one keyboard. */
  actions: readonly Action[];
  sharedActions: readonly Action[];
}

/** The view with a race's controls in place of the solo ones. */
export function withRaceControls(view: GameView, isShared: boolean): GameView {
  if (!view.race) return view;
  if (!isShared) return { ...view, actions: view.race.actions };
  return { ...view, actions: view.race.sharedActions, gestures: { ...view.gestures, keys: [] } };
}
