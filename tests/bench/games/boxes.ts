// How the cost of a tick grows with the crowd, on the same field.
import { addBox } from '@/game/boxes/buying';
import { boxes } from '@/game/boxes/definition';
import { SEATS } from '@/game/boxes/measures';
import { createRandom, nextBetween, pick } from '@/game/engine/random';

/** Long enough for every army to pick targets and attack, and short enough that few boxes die. */
const TICKS = 48;

const LAYOUTS = {
  mingled: (random) => ({ x: nextBetween(random, 5, 1195), y: nextBetween(random, 5, 595) }),
  'in four camps': (random, seat) => ({
    x: nextBetween(random, 5, 395) + 800 * (seat % 2),
    y: nextBetween(random, 5, 195) + 400 * (seat >> 1),
  }),
};

function crowd(count, place, seed) {
  const state = boxes.create(boxes.config.parse({ yellow: 'human', purple: 'human', blue: 'human' }), seed);
  const random = createRandom(seed, 'crowd');
  state.running = true;
  for (let each = 0; each < count; each++) {
    const seat = SEATS[each % 4];
    addBox(state, seat, pick(random, ['regular', 'armored', 'ranged']), place(random, seat)).arrivesAt = 0;
  }
  return state;
}

function tickMs(count, place) {
  const times = Array.from({ length: 61 }, (_, seed) => {
    const state = crowd(count, place, seed);
    const start = performance.now();
    for (let tick = 0; tick < TICKS; tick++) boxes.step(state, [], () => {});
    return (performance.now() - start) / TICKS;
  });
  return times.sort((a, b) => a - b)[30];
}

for (const [name, place] of Object.entries(LAYOUTS)) {
  tickMs(500, place);
  const small = tickMs(100, place);
  const large = tickMs(1000, place);
  console.log(
    `Box Battle: a tick with 1,000 boxes ${name} costs ${(large / small).toFixed(1)} times one with 100 (${large.toFixed(3)} ms, ${small.toFixed(4)} ms)`,
  );
}
