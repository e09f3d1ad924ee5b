import { expect, test } from 'vitest';
import { cellAt, ringOf, spokeOf } from '@/game/banana/board';
import { banana } from '@/game/banana/definition';

/** Bananas at these places, on a board that has no line and no other banana. A third entry makes one a tool. */
function forge(bananas, changes = {}) {
  const state = banana.create(banana.config.parse({ forging: true, bonusPaths: false, ...changes }), 1);
  state.board = state.board.map(({ id }, cell) => ({
    id,
    isSpecial: false,
    colour: 1 + ((spokeOf(cell) + 2 * ringOf(cell)) % 5),
  }));
  for (const [ring, spoke, tool] of bananas)
    Object.assign(state.board[cellAt(ring, spoke)], { colour: 0, tool });
  const firstClear = (commands) => {
    let clear;
    for (let tick = 0; tick < 700 && !clear; tick++)
      banana.step(state, tick ? [] : commands, (event) => event.type === 'cleared' && (clear = event));
    return clear;
  };
  const swap = (from, to) => firstClear([{ type: 'swap', from: cellAt(...from), to: cellAt(...to) }]);
  return { state, swap, firstClear };
}

// prettier-ignore
test.each([
  ['four', [[2, 1], [2, 2], [1, 3], [2, 4]], 'spoke'],
  ['five', [[2, 1], [2, 2], [1, 3], [2, 4], [2, 5]], 'colour'],
  ['a crossing', [[2, 1], [2, 2], [1, 3], [3, 3], [4, 3]], 'ring'],
  ['three', [[2, 1], [2, 2], [1, 3]], undefined],
])('%s forges its tool where the swap was, and only in Forging', (_, bananas, tool) => {
  for (const forging of [true, false]) {
    const { state, swap } = forge(bananas, { forging });
    swap([1, 3], [2, 3]);
    const isForged = forging && tool !== undefined;
    expect([state.board[cellAt(2, 3)].tool, state.cleared.includes(cellAt(2, 3))]).toEqual([isForged ? tool : undefined, !isForged]);
  }
});

// prettier-ignore
test.each([
  ['spoke', 4], ['ring', 9], ['colour', 2],
])('a %s tool in a line takes %i more pieces, at 10 each', (tool, more) => {
  const { swap } = forge([[2, 1, tool], [2, 2], [1, 3], [4, 7], [0, 9]]);
  const { pieces, won } = swap([1, 3], [2, 3]);
  expect([pieces.length, won]).toEqual([3 + more, 15 + 10 * more]);
});

// prettier-ignore
test.each([
  ['spoke', 'spoke', 20, 2], ['ring', 'ring', 36, 2], ['ring', 'spoke', 42, 2], ['colour', 'colour', 60, 2], ['colour', 'spoke', 15, 3],
])('a %s swapped with a %s takes %i pieces, with no line', (one, other, count, times) => {
  const { pieces, won } = forge([[2, 1, one], [2, 2, other], [4, 7]]).swap([2, 1], [2, 2]);
  expect([pieces.length, won]).toEqual([count, 10 * count * times]);
});

test('a tool that is left goes off once the time is up, and then the game ends', () => {
  const { state, firstClear } = forge([[2, 1, 'ring']], { seconds: 10 });
  expect([firstClear([]).won, state.tick >= 600, banana.isOver(state)]).toEqual([120, true, false]);
  for (let tick = 0; tick < 900 && !banana.isOver(state); tick++) banana.step(state, [], () => {});
  expect(banana.isOver(state)).toBe(true);
});
