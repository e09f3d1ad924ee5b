import { banana } from '@/game/banana/definition';

export const at = (ring, spoke) => 12 * ring + spoke;
export const round = (ring, ...spokes) => spokes.map((spoke) => at(ring, spoke));
export const along = (spoke, ...rings) => rings.map((ring) => at(ring, spoke));

/** A board on which no one swap makes a line, but for `cells`, which have colour 0. No other piece has. */
export function world(cells = [], changes = {}, version = 2) {
  const state = banana.create(banana.config.parse(changes), 1, version);
  state.board.forEach((piece, cell) => {
    piece.colour = cells.includes(cell) ? 0 : 1 + (((cell % 12) + 2 * Math.floor(cell / 12)) % 5);
    piece.isSpecial = false;
  });
  const events = [];
  const step = (...commands) => banana.step(state, commands, (event) => events.push(event));
  const game = {
    state,
    events,
    score: () => banana.score(state),
    swap: (from, to) => step({ type: 'swap', from, to }),
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) step();
    },
    /** Swaps, and stops as the lines are scored, before any refill. */
    strike(from, to) {
      game.swap(from, to);
      game.run(9);
      return events.findLast(({ type }) => type === 'cleared');
    },
    settle() {
      while (state.phase !== 'rest') step();
    },
  };
  return game;
}
