import { addBox } from '@/game/boxes/buying';
import { boxes } from '@/game/boxes/definition';
import { findRoom } from '@/game/boxes/placing';
import { TRAITS } from '@/game/boxes/kinds';
import { createRandom, nextBetween } from '@/game/engine/random';
import { rulesOf } from '@/game/engine/versions';

const HUMANS = { yellow: 'human', purple: 'human', blue: 'human' };

/** A running match of four humans, so that nothing happens but what a test does. */
export function world(changes = {}, seed = 1, version = 2) {
  const rules = rulesOf(boxes, version);
  const state = rules.create(rules.config.parse({ ...HUMANS, ...changes }), seed);
  state.running = true;
  const events = [];
  const tick = (...commands) => boxes.step(state, commands, (event) => events.push(event));
  return {
    state,
    events,
    red: state.players[0],
    yellow: state.players[1],
    put: (seat, kind, x, y) => Object.assign(addBox(state, seat, kind, { x, y }), { arrivesAt: 0 }),
    /** Gives one tick these commands, and returns the reason if one was refused. */
    send(...commands) {
      const from = events.length;
      tick(...commands);
      return events.slice(from).find(({ type }) => type === 'refused')?.reason;
    },
    wait(seconds, onTick = undefined) {
      for (let left = Math.round(seconds * 60); left > 0 && !state.ending; left--) {
        tick();
        onTick?.();
      }
    },
  };
}

export const buy = (kind, seat = 0) => ({ type: 'buy', seat, kind });
export const point = (x, y, seat = 0) => ({ type: 'point', seat, x, y });
export const run = (running) => ({ type: 'run', running });
export const draw = (kind, left, top, right, bottom) => ({
  type: 'draw',
  kind,
  from: { x: left, y: top },
  to: { x: right, y: bottom },
});

/** Two armies of one cost, each shared evenly among its kinds, fight across the field. Tells if the first wins. */
export function duel(first, second, cost, seed) {
  const { state, put, wait } = world({}, seed);
  const random = createRandom(seed, 'duel');
  for (const side of seed % 2 ? [0, 1] : [1, 0]) {
    const kinds = [first, second][side];
    const wish = { x: 250 + 700 * side, y: nextBetween(random, 150, 450) };
    for (const kind of kinds) {
      for (let left = cost / kinds.length / TRAITS[kind].cost; left > 0; left--) {
        const { x, y } = findRoom(state, kind, wish);
        put(side, kind, x, y);
      }
    }
  }
  const lives = (seat) => state.boxes.some((box) => box.seat === seat);
  while (lives(0) && lives(1) && !state.ending) wait(1);
  return lives(0);
}
