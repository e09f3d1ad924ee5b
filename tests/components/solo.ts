import { startPlaythrough } from '@/game/engine/playthrough';
import { Match } from '@/lib/client/match/match';

/** A match that one person plays, with its field's parts to hand. */
export function solo(view, changes = {}, seed = 1) {
  const playthrough = startPlaythrough(view.game, view.game.config.parse(changes), seed);
  const match = new Match([playthrough], view.createControls);
  return Object.assign(match, {
    input: match.own.controls.input,
    state: playthrough.state,
    log: playthrough.commands,
  });
}
