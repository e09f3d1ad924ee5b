import { objectionToBuying } from '@/game/boxes/buying';
import { boxes } from '@/game/boxes/definition';
import { MAX_TICKS } from '@/game/engine/definition';
import { advance, isOver, startPlaythrough } from '@/game/engine/playthrough';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { rulesOf } from '@/game/engine/versions';
import { buy, draw, point, run } from '../../game/boxes/world';

const CONFIG = {
  mode: 'standard',
  bases: 48,
  killLimitOn: false,
  yellow: 'human',
  purple: 'human',
  blue: 'human',
};

/** Blocks part the field into four pens, so that no box ever dies and every one looks for a route. */
const FIELD = [
  draw('block', 585, 0, 615, 600),
  draw('block', 0, 285, 1200, 315),
  ...Array.from({ length: 14 }, (_, at) => {
    const x = 30 + 75 * at;
    const y = at % 2 ? 150 : 420;
    return draw('block', x, y, x + 30, y + 30);
  }),
  ...Array.from({ length: 16 }, (_, at) => draw('slow', 75 * at, 0, 75 * at + 30, 30)),
];

/** Each seat fills its pen, with walls last. */
function shopping(state) {
  return state.players.flatMap((player) => {
    const { seat, spawned } = player;
    const kind = [spawned % 3 ? 'regular' : 'ranged', 'wall'].find(
      (each) => !objectionToBuying(state, player, each as 'wall'),
    );
    const x = 20 + ((97 * state.beat) % 540) + 620 * (seat % 2);
    const y = 20 + ((53 * state.beat) % 250) + 310 * (seat >> 1);
    return kind ? [point(x, y, seat), buy(kind, seat)] : [];
  });
}

/** In rules version 1, whose battles are the longest: 30 minutes of 1,160 penned boxes and 32 obstacles. Unless it is padded with refused commands, its recording is small. */
export function costliestBoxes({ isPadded = true, until = Infinity } = {}) {
  const playthrough = startPlaythrough(boxes, rulesOf(boxes, 1).config.parse(CONFIG), 1, 1);
  const { state, commands } = playthrough;
  advance(playthrough, [...FIELD, run(true)]);
  while (!isOver(playthrough) && playthrough.ticks < until) {
    const due = state.tick % 6 === 0 ? shopping(state) : [];
    while (isPadded && commands.length + due.length < (MAX_COMMANDS * (state.tick + 1)) / MAX_TICKS)
      due.push(buy('wall'));
    advance(playthrough, due);
  }
  return playthrough;
}
