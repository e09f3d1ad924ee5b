import { kuvid } from '@/game/kuvid/definition';
import { ELEMENTS } from '@/game/elements/elements';
import { bareAtom } from '@/game/kuvid/isotopes';
import { newDrop } from '@/game/kuvid/sky';

/** Config keys that set one kind of thing to the given counts, Alpha first. */
export const only = (kind, ...counts) =>
  Object.fromEntries(ELEMENTS.map((element, index) => [`${element}${kind}`, counts[index] ?? 0]));

/** A real game, with helpers to set a scene. L is 120 and things move 2 a tick, unless changed. */
export function world(changes = {}, seed = 1) {
  const state = kuvid.create(kuvid.config.parse(changes), seed);
  const events = [];
  const send = (...commands) => kuvid.step(state, commands, (event) => events.push(event));
  return {
    state,
    send,
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) send();
    },
    events: (type) => events.filter((event) => event.type === type),
    refusals: () => events.filter((event) => event.type === 'refused').map((event) => event.reason),
    place(kind, element, x, y = undefined) {
      const drop = newDrop(state, kind, element, x);
      drop.y = y ?? drop.y;
      state[`${kind}s`].push(drop);
      return drop;
    },
    /** Swaps the loaded atom for a known isotope. */
    hold(element, neutrons) {
      state.load = { element, atom: bareAtom(element, neutrons) };
      return state.load.atom;
    },
    aim(degrees) {
      state.shooter.aim = state.shooter.barrel = degrees;
    },
  };
}

/** A world in which nothing drops by itself, since the drop interval never comes round. */
export function quietWorld(changes = {}, seed = 1) {
  const game = world(changes, seed);
  game.state.config = { ...game.state.config, difficulty: 'never' };
  return game;
}
