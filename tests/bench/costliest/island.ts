import { MAX_TICKS } from '@/game/engine/definition';
import { advance, isOver, startPlaythrough } from '@/game/engine/playthrough';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { island } from '@/game/island/definition';
import { largestMap } from '../../game/island/largest-map';

/** Slow carriers crowd the roads, which costs more than fast ones or long paths do. */
const BUSY = {
  map: largestMap(),
  speed: 50,
  rivalSpeed: 50,
  rivals: 3,
  seconds: 1800,
  topCard: 20,
  startCards: 10,
  handLimit: 10,
  townLimit: 10,
  drawWait: 1,
  rivalDrawWait: 1,
  rivalPlaceWait: 1,
  rivalSendWait: 1,
  rivalGarrison: 10,
  rivalAttack: 2,
};

/** The first game from `seed` on that lasts. The bot spares a player's last towns, and refused orders fill the log. */
export function costliestIsland(seed = 1) {
  const playthrough = startPlaythrough(island, island.config.parse(BUSY), seed);
  const { state, commands } = playthrough;
  const bot = island.createBot(seed);
  const isLast = (town) => state.towns.filter(({ owner }) => owner === state.towns[town].owner).length < 3;
  while (!isOver(playthrough)) {
    const orders = bot(state).filter(({ type, to }) => type === 'place' || !isLast(to));
    const from = state.towns.findLast(({ owner }) => owner === 0)?.id ?? 0;
    while (commands.length + orders.length < (MAX_COMMANDS * state.tick) / MAX_TICKS)
      orders.push({ type: 'place', town: from, cards: [0, 0] });
    advance(playthrough, orders);
  }
  return playthrough.ticks === MAX_TICKS ? playthrough : costliestIsland(seed + 1);
}
