import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { games } from '@/game/registry';
import { costliestBoxes } from './boxes';
import { costliestIsland } from './island';

const everyElement = (kind, count) =>
  Object.fromEntries(['alpha', 'beta', 'gamma', 'sigma'].map((element) => [element + kind, count]));

const FULL_SKY = {
  seconds: 1800,
  difficulty: 'hard',
  pace: 50,
  unit: 5,
  ...everyElement('Atoms', 1000),
  ...everyElement('Molecules', 1000),
  ...everyElement('Blockers', 0),
};

/** A bot's game, whose last tick is padded with its commands up to nearly the most that a recording holds. */
function padded(game, changes) {
  const play = (last, padding) => {
    const played = startPlaythrough(game, game.config.parse(changes), 1);
    const bot = game.createBot(1);
    while (!isOver(played))
      advance(played, [...bot(played.state), ...(played.ticks === last ? padding : [])]);
    return played;
  };
  const { ticks, commands } = play(-1, []);
  const length = MAX_COMMANDS - commands.length - 500;
  return play(
    ticks - 1,
    Array.from({ length }, (_, index) => commands[index % commands.length][1]),
  );
}

/** For each game, the legal recording that we could make costliest to check, as JSON text. */
export function costliest() {
  return [
    padded(games.kuvid, FULL_SKY),
    padded(games.outbreak, { twist: 'pure', pace: 50 }),
    padded(games.recoil, { health: 10 }),
    costliestBoxes(),
    costliestIsland(),
    padded(games.banana, { standing: 8, seconds: 300 }),
  ].map((played) => ({ name: played.game.id, text: JSON.stringify(toRecording(played)) }));
}
