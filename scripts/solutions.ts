// Records a three-star run of each of Outbreak's levels: the best of a bot's forty tries.
import { mkdirSync, writeFileSync } from 'node:fs';
import { advance, isOver, startPlaythrough, toRecording } from '../game/engine/playthrough';
import { createBot } from '../game/outbreak/bot/bot';
import { SKILLS } from '../game/outbreak/bot/skills';
import { LEVELS } from '../game/outbreak/campaign/levels';
import { outbreak } from '../game/outbreak/definition';

const TRIES = 40;

mkdirSync('public/solutions', { recursive: true });
for (let level = 1; level <= LEVELS.length; level++) {
  const tries = Array.from({ length: TRIES }, (_, index) => {
    const played = startPlaythrough(outbreak, outbreak.config.parse({ level }), 0);
    const bot = createBot(index + 1, SKILLS.ace);
    while (!isOver(played)) advance(played, bot(played.state));
    return played;
  });
  const [best] = tries
    .filter(({ state }) => outbreak.isRanked(state))
    .sort((a, b) => b.state.score - a.state.score);
  if (!best) throw new Error(`The bot did not win level ${level}.`);
  writeFileSync(`public/solutions/outbreak-level-${level}.json`, JSON.stringify(toRecording(best)));
}
