import { advance, isOver, startPlaythrough } from '@/game/engine/playthrough';

/** Lets a game's bot play until the end, or until a tick. */
export function botPlay(
  game,
  changes,
  seed,
  { until = Infinity, onEvent = undefined, onTick = undefined, rulesVersion = game.rulesVersion } = {},
) {
  const playthrough = startPlaythrough(game, game.config.parse(changes), seed, rulesVersion);
  const bot = game.createBot(seed);
  while (!isOver(playthrough) && playthrough.ticks < until) {
    advance(playthrough, bot(playthrough.state), onEvent);
    onTick?.(playthrough.state);
  }
  return playthrough;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
