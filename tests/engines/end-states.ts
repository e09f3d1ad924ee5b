import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { findGame } from '@/game/registry';

/** Replays recordings, and gives each end as JSON, in which every number keeps all its bits. */
export function endStates(recordings) {
  return recordings.map((data) => {
    const game = findGame(data.game);
    const { state, rival } = replay(game, parseRecording(game, data));
    return JSON.stringify([state, rival?.state]);
  });
}
