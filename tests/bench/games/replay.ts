// How much faster than real time a whole default game replays.
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { toRecording } from '@/game/engine/playthrough';
import { replay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { botPlay } from '../../game/bot-play';

const RUNS = 21;

for (const game of Object.values(games)) {
  const recording = toRecording(botPlay(game, {}, 7));
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    replay(game, recording);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const median = times[(RUNS - 1) / 2];
  const seconds = recording.ticks / TICKS_PER_SECOND;
  console.log(
    `${game.title}: ${seconds.toFixed(0)} s of play (${recording.commands.length} commands) replays in ` +
      `${median.toFixed(1)} ms, ${Math.round((seconds * 1000) / median)} times real time (median of ${RUNS})`,
  );
}
