import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { games } from '@/game/registry';
import { largestMap } from '../../../game/island/largest-map';

const everyElement = (kind, count) =>
  Object.fromEntries(['alpha', 'beta', 'gamma', 'sigma'].map((element) => [element + kind, count]));

/** The settings under which each game runs longest and holds most. */
const LARGEST = {
  kuvid: {
    ...{ seconds: 1800, difficulty: 'hard', pace: 50, unit: 5 },
    ...{ ...everyElement('Atoms', 1000), ...everyElement('Molecules', 1000), ...everyElement('Blockers', 0) },
  },
  recoil: { health: 10 },
  boxes: { mode: 'standard', bases: 48, killLimitOn: false },
  island: { map: largestMap(), rivals: 3, seconds: 1800, handLimit: 10, townLimit: 10 },
  banana: { standing: 8, seconds: 300 },
};

/** A bot's game of each, whose last tick is padded with its commands up to the most that a recording holds. */
export function costliest() {
  return Object.entries(LARGEST).map(([name, changes]) => {
    const game = games[name];
    const play = (last, padding) => {
      const [played, bot] = [startPlaythrough(game, game.config.parse(changes), 1), game.createBot(1)];
      while (!isOver(played))
        advance(played, [...bot(played.state), ...(played.ticks === last ? padding : [])]);
      return played;
    };
    const { ticks, commands } = play(-1, []);
    const count = MAX_COMMANDS - commands.length - 500;
    const padding = Array.from({ length: count }, (_, index) => commands[index % commands.length][1]);
    return { name, text: JSON.stringify(toRecording(play(ticks - 1, padding))) };
  });
}
