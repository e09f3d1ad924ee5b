import { gameOf, parseRecording } from '@/game/engine/recording';
import { replayMatch } from '@/game/engine/replay';
import { findGame } from '@/game/registry';
import { visibleEnd } from '../../game/visible';

/** Replays recordings, and gives each end as JSON, in which every number keeps all its bits. */
export function endStates(recordings) {
  return recordings.map((data) => {
    const game = findGame(gameOf(data));
    const fields = replayMatch(game, parseRecording(game, data));
    return JSON.stringify({ states: fields.map(({ state }) => state), visible: fields.map(visibleEnd) });
  });
}
