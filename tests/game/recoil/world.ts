import { QUADRANTS } from '@/game/recoil/config';
import { recoil } from '@/game/recoil/definition';
import { addEnemy } from '@/game/recoil/enemies';

export const four = (weapon) => Object.fromEntries(QUADRANTS.map((quadrant) => [quadrant, weapon]));

/** The ship starts at 1440, 816. Nothing spawns unless `isLive`. */
export function world(changes = {}, { isLive = false, version = 2 } = {}) {
  const state = recoil.create(recoil.config.parse(changes), 1, version);
  const events = [];
  const send = (...commands) => {
    if (!isLive) [state.spawnsOwed, state.haunt.until] = [0, Infinity];
    recoil.step(state, commands, (event) => events.push({ ...event, tick: state.tick }));
  };
  return {
    state,
    ship: state.ship,
    send,
    aim: (degrees) => send({ type: 'aim', degrees }),
    run: (ticks) => Array.from({ length: ticks }, () => send()),
    events: (type) => events.filter((event) => event.type === type),
    place: (kind, dx, dy, heading = 0) => addEnemy(state, kind, { x: 1440 + dx, y: 816 + dy }, heading),
  };
}
