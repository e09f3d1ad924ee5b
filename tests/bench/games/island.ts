// What the server's check of the costliest recordings takes: the largest maps, for the longest time.
import { MAX_TICKS } from '@/game/engine/definition';
import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { island } from '@/game/island/definition';
import { writeMap } from '@/game/island/map/format';
import { mapOf } from '@/game/island/map/shipped';
import { jobs } from '@/lib/server/checks/jobs';
import { largestMap } from '../../game/island/largest-map';

const web = mapOf(largestMap());
/** One road through every town makes the longest paths for the computers to weigh. */
const chain = { ...web, roads: web.towns.slice(1).map((_, id) => [id, id + 1]) };
const MAPS = { web, chain: { ...chain, homes: [0, 29, 19, 24] } };

const BUSY = {
  ...{ rivals: 3, seconds: 1800, topCard: 20, startCards: 10, handLimit: 10, townLimit: 10, drawWait: 1 },
  ...{ rivalDrawWait: 1, rivalPlaceWait: 1, rivalSendWait: 1, rivalGarrison: 10, rivalAttack: 2 },
};
const STYLES = {
  'crowded roads': { speed: 50, rivalSpeed: 50 },
  'fast carriers': { speed: 300, rivalSpeed: 50 },
  'computers that never attack': { speed: 300, rivalGarrison: 9, rivalAttack: 10 },
};

/** The first game from `seed` on that lasts. The bot spares a player's last towns, and refused orders fill the log. */
function record(changes, seed) {
  const playthrough = startPlaythrough(island, island.config.parse({ ...BUSY, ...changes }), seed);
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
  return playthrough.ticks === MAX_TICKS ? toRecording(playthrough) : record(changes, seed + 1);
}

for (const [shape, map] of Object.entries(MAPS))
  for (const [style, changes] of Object.entries(STYLES)) {
    const recording = record({ ...changes, map: writeMap(map) }, 1);
    const body = JSON.stringify({ recording });
    const start = performance.now();
    jobs.run(body);
    console.log(
      `Island Cards, a ${shape} of 30 towns, ${style}: ${recording.ticks} ticks and ${recording.commands.length} ` +
        `commands (${(body.length / 1e6).toFixed(1)} MB) are checked in ${Math.round(performance.now() - start)} ms`,
    );
  }
