import { type Playthrough, startPlaythrough } from '@/game/engine/playthrough';
import { isFinished } from '@/game/engine/race';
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
  /** In a race: the computer's, or the second player's. */
  rival?: Seat;
  keeper: SaveKeeper;
  start: 'new' | 'loaded' | 'finished';
}

let sessions = 0;

function rivalSeat({ game, createPilot }: GameView, playthrough: Playthrough): Seat {
  const { config, seed } = playthrough;
  const computer = game.race?.modeOf(config) === 'computer' ? game.race.createRival(config, seed) : undefined;
  if (computer) return new Seat(playthrough, () => computer, { end: Infinity });
  return new Seat(playthrough, ({ input }) => createPilot(input));
}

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
    rival: playthrough.rival && rivalSeat(view, playthrough.rival),
    keeper: new SaveKeeper(playthrough, origin ?? {}, showAddress),
    start: !origin ? 'new' : isFinished(playthrough) ? 'finished' : 'loaded',
  };
}

export function newSession(view: GameView, setup: Setup): Session {
  const { game } = view;
  const { config, seed = randomSeed() } = setup;
  const playthrough = startPlaythrough(game, config, seed);
  if ((game.race?.modeOf(config) ?? 'solo') !== 'solo')
    playthrough.rival = startPlaythrough(game, config, seed);
  return openSession(view, setup, playthrough);
}
