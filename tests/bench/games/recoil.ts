// How the cost of a tick grows with the crowd, at one density.
import { createRandom, nextBetween, pick } from '@/game/engine/random';
import { recoil } from '@/game/recoil/definition';
import { addEnemy } from '@/game/recoil/enemies';
import { directionOf } from '@/game/recoil/motion';
import { newShot } from '@/game/recoil/state';

const TICKS = 10;

/** Half enemies and half shots; 500 fill a quarter of the real world. */
function crowd(count, seed) {
  const state = recoil.create(recoil.config.parse({}), seed);
  const side = Math.sqrt(count / 2000);
  state.world = { width: Math.round(2880 * side), height: Math.round(1632 * side) };
  Object.assign(state.ship, { x: 100, y: 100, health: 999 });
  const random = createRandom(seed, 'crowd');
  const place = () => ({
    x: nextBetween(random, 0, state.world.width),
    y: nextBetween(random, 0, state.world.height),
  });
  for (let each = 0; each < count / 2; each++) {
    addEnemy(
      state,
      pick(random, ['seeker', 'oblivious', 'layer', 'mine']),
      place(),
      nextBetween(random, 0, 360),
    );
    const { x, y } = directionOf(nextBetween(random, 0, 360));
    const weapon = pick(random, ['machine', 'machine', 'rocket', 'cannon']);
    state.shots.push(newShot(weapon, place(), 6.3 * x, 6.3 * y, 999));
  }
  return state;
}

function tickMs(count) {
  const times = Array.from({ length: 61 }, (_, seed) => {
    const state = crowd(count, seed);
    const start = performance.now();
    for (let tick = 0; tick < TICKS; tick++) recoil.step(state, [], () => {});
    return (performance.now() - start) / TICKS;
  });
  return times.sort((a, b) => a - b)[30];
}

tickMs(500);
const small = tickMs(500);
const large = tickMs(5000);
console.log(
  `Recoil: a tick with 5,000 enemies and shots costs ${(large / small).toFixed(1)} times one with 500 (${large.toFixed(2)} ms, ${small.toFixed(3)} ms)`,
);
