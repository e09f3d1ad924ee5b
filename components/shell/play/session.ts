import type { GameDefinition } from '@/game/engine/definition';
import { isFinished, lineupOf, mapEach, type OneOrMore } from '@/game/engine/match';
import { type Playthrough, startPlaythrough } from '@/game/engine/playthrough';
import { replaceAddress } from '@/lib/client/address';
import type { Loaded } from '@/lib/client/load-recording';
import type { Source } from '@/lib/client/match/field';
import { Match } from '@/lib/client/match/match';
import { type Bookmark, type Origin, SaveKeeper } from '@/lib/client/save-keeper';
import { randomSeed } from '@/lib/client/seed';
import { type Query, toQuery, withQuery } from '@/lib/formats/config-link';
import { localNames } from '@/lib/formats/race-words';
import { type Setup, setupOf, setupOfSave } from '@/lib/formats/setup';
import type { GameView } from '../view';

/** One match on the play screen. */
export interface Session {
  key: number;
  setup: Setup;
  match: Match;
  names: readonly string[];
  keeper: SaveKeeper;
  start: 'new' | 'loaded' | 'finished';
}

/** What the play screen's address says of a game. */
export function queryOf(game: GameDefinition, setup: Setup, bookmark?: Bookmark): Query {
  return { ...toQuery(game, setup), ...(setup.ghost && { ghost: setup.ghost }), ...bookmark };
}

let sessions = 0;

function openSession(
  view: GameView,
  setup: Setup,
  playthroughs: OneOrMore<Playthrough>,
  origin?: Origin,
): Session {
  const key = ++sessions;
  const { pathname, search } = location;
  // Until practice has a save, a reload takes over at the same moment again.
  const moment = [...new URLSearchParams(search)].filter(
    ([name]) => setup.isPractice && ['from', 'tick'].includes(name),
  );
  // The address names the save from which a reload continues, or the run whose results it shows.
  const showAddress = (bookmark?: Bookmark): void => {
    if (key !== sessions || location.pathname !== pathname) return;
    replaceAddress(
      withQuery(pathname, { ...queryOf(view.game, setup, bookmark), ...Object.fromEntries(moment) }),
    );
  };
  const save = origin?.autosave ?? origin?.savedAs;
  showAddress(origin?.run ? { run: origin.run.id } : save && { save: save.id });

  const [{ game, config, seed }] = playthroughs;
  const lineup = lineupOf(game, config);
  const sources = lineup.map((kind): Source =>
    kind === 'bot' && game.race ? { kind, decide: game.race.createRival(config, seed) } : { kind: 'person' },
  );
  return {
    key,
    setup,
    match: new Match(playthroughs, view.createControls, sources),
    names: localNames(game, config),
    keeper: new SaveKeeper(playthroughs, setup, origin ?? {}, showAddress),
    start: !origin ? 'new' : isFinished(playthroughs) ? 'finished' : 'loaded',
  };
}

/** Practice that is started again is a game like any other, since it is then played from its beginning. */
export function newSession(view: GameView, wanted: Setup): Session {
  const setup = wanted.isPractice ? setupOf(view.game, wanted) : wanted;
  const { rulesVersion, config, seed = randomSeed() } = setup;
  const start = (): Playthrough => startPlaythrough(view.game, config, seed, rulesVersion);
  return openSession(view, setup, mapEach(lineupOf(view.game, config), start));
}

export function loadedSession(view: GameView, { recording, playthroughs }: Loaded, origin: Origin): Session {
  return openSession(view, setupOfSave(view.game, recording), playthroughs, origin);
}
