import { isOver, type Playthrough, startPlaythrough } from '@/game/engine/playthrough';
import { replaceAddress } from '@/lib/client/address';
import { type Origin, SaveKeeper } from '@/lib/client/save-keeper';
import { Seat } from '@/lib/client/seat';
import { randomSeed } from '@/lib/client/seed';
import { type Setup, toDraft, withQuery } from '@/lib/formats/config-link';
import type { GameView } from '../view';

/** One playthrough on the play screen. */
export interface Session {
  key: number;
  /** What Restart plays. */
  setup: Setup;
  seat: Seat;
  keeper: SaveKeeper;
  start: 'new' | 'loaded' | 'finished';
}

let sessions = 0;

/** `origin` is given for a playthrough that was loaded, and says from where. */
export function openSession(
  view: GameView,
  setup: Setup,
  playthrough: Playthrough,
  origin?: Origin,
): Session {
  const key = ++sessions;
  const { pathname } = location;
  // The address names the save from which a reload continues.
  const showAddress = (save: string | undefined): void => {
    if (key !== sessions || location.pathname !== pathname) return;
    replaceAddress(withQuery(pathname, { ...toDraft(view.game, setup), ...(save && { save }) }));
  };
  showAddress((origin?.autosave ?? origin?.savedAs)?.id);
  return {
    key,
    setup,
    seat: new Seat(playthrough, ({ input }) => view.createPilot(input)),
    keeper: new SaveKeeper(playthrough, origin ?? {}, showAddress),
    start: !origin ? 'new' : isOver(playthrough) ? 'finished' : 'loaded',
  };
}

export function newSession(view: GameView, setup: Setup): Session {
  return openSession(view, setup, startPlaythrough(view.game, setup.config, setup.seed ?? randomSeed()));
}
