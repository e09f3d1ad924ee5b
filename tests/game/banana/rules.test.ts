import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL_PATHS } from '@/game/banana/board';
import { comboOf } from '@/game/banana/combos';
import { banana } from '@/game/banana/definition';
import { paceOf, ratingOf } from '@/game/banana/rating';
import { earnedStanding } from '@/game/banana/standing';
import { rulesIn } from '@/game/banana/versions';
import { along, at, round, world } from './world';

const create = (changes, seed) => banana.create(banana.config.parse(changes), seed);
const idsOf = (state, cells) => cells.map((cell) => state.board[cell].id);
const THREE = [...round(4, 3, 4), at(3, 5)];
const strikeThree = (game) => game.strike(at(3, 5), at(4, 5));

describe('swaps', () => {
  test('a swap that makes no line stands, and costs 5', () => {
    const game = world();
    const before = idsOf(game.state, [0, 11]);
    game.swap(0, 11);
    game.settle();
    expect([idsOf(game.state, [11, 0]), game.score()]).toEqual([before, -5]);
  });

  test.each([
    ['across the hub', 0, 6],
    ['aslant', 0, 13],
    ['from the end of one ring to the start of the next', 11, 12],
  ])('there is no swap %s', (_, from, to) => {
    const game = world();
    game.swap(from, to);
    expect([game.events, game.score()]).toMatchObject([[{ reason: 'No path joins those two.' }], 0]);
  });

  test.each([1, 9, 10, 23, 24, 39])('a swap made %i ticks into another waits, and is played', (ticks) => {
    const game = world(THREE);
    const before = idsOf(game.state, round(4, 9, 10));
    game.swap(at(3, 5), at(4, 5));
    game.run(ticks - 1);
    game.swap(...round(4, 9, 10));
    game.settle();
    expect([idsOf(game.state, round(4, 10, 9)), game.state.swaps]).toEqual([before, 2]);
  });

  test('a waiting swap follows its pieces outward', () => {
    const game = world(THREE);
    strikeThree(game);
    const before = idsOf(game.state, along(3, 2, 3));
    game.swap(...along(3, 2, 3));
    while (game.state.swaps < 2) game.run(1);
    expect(idsOf(game.state, along(3, 4, 3))).toEqual(before);
  });

  test('a waiting swap whose pieces have parted keeps its places', () => {
    const game = world(THREE);
    strikeThree(game);
    const [stayed] = idsOf(game.state, [at(3, 2)]);
    game.swap(...round(3, 2, 3));
    while (game.state.swaps < 2) game.run(1);
    expect(idsOf(game.state, [at(3, 3)])).toEqual([stayed]);
  });

  test('a thirteenth waiting swap is refused aloud', () => {
    const game = world(THREE);
    strikeThree(game);
    for (let count = 0; count < 13; count++) game.swap(0, 1);
    expect(game.events.filter(({ reason }) => reason)).toMatchObject([
      { reason: '12 swaps are waiting already.' },
    ]);
  });
});

describe('lines', () => {
  const ring = round(4, 0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11);
  test.each([
    ['three round a ring', round(4, 3, 4), 15, undefined],
    ['four', round(4, 3, 4, 6), 20, 'Firm Blow'],
    ['five', round(4, 3, 4, 6, 7), 25, 'Sledge'],
    ['a full ring, counted once,', ring, 60, 'Full Circle'],
  ])('%s scores 5 a piece', (_, cells, points, name) => {
    const game = world([...cells, at(3, 5)]);
    expect([comboOf(strikeThree(game)), game.score()]).toEqual([name, points - 5]);
  });

  test('a line wraps round its ring', () => {
    const game = world([...round(2, 11, 1), at(1, 0)]);
    expect([game.strike(at(1, 0), at(2, 0)).lines, game.score()]).toEqual([[round(2, 11, 0, 1)], 10]);
  });

  test('a line runs along a spoke, and never through the hub', () => {
    expect(world([...along(2, 0, 1), at(2, 3)]).strike(at(2, 3), at(2, 2)).lines).toEqual([
      along(2, 0, 1, 2),
    ]);
    expect(world([...along(2, 0, 1), at(0, 9)]).strike(at(0, 9), at(0, 8))).toBeUndefined();
  });

  test('two that cross are two lines: (15 + 15) × 2, for five pieces', () => {
    const game = world([...round(2, 3, 4), ...along(5, 3, 4), at(2, 6)]);
    const clear = game.strike(at(2, 6), at(2, 5));
    expect([clear.pieces.length, comboOf(clear), game.score()]).toEqual([5, 'Crosscut', 55]);
  });

  test('three lines at once score their sum × 3', () => {
    const game = world([...round(2, 3, 4), ...along(5, 3, 4), at(2, 6)]);
    for (const cell of [at(2, 5), ...along(6, 0, 1, 3)]) game.state.board[cell].colour = 3;
    expect([comboOf(game.strike(at(2, 6), at(2, 5))), game.score()]).toEqual([
      'Triple Strike',
      (15 + 15 + 20) * 3 - 5,
    ]);
  });

  test('pieces move outward along their spoke after 14 ticks, and new ones come from the hub', () => {
    const game = world([...along(2, 1, 2), at(3, 3)]);
    const [inner, outer] = idsOf(game.state, along(2, 0, 4));
    const fresh = game.state.nextId;
    game.strike(at(3, 3), at(3, 2));
    game.run(13);
    expect(idsOf(game.state, [at(0, 2)])).toEqual([inner]);
    game.run(1);
    expect(idsOf(game.state, along(2, 0, 1, 2, 3, 4))).toEqual([fresh + 2, fresh + 1, fresh, inner, outer]);
  });

  test('each step of a cascade scores on its own', () => {
    const game = world([...THREE, at(3, 3), ...round(4, 0, 1)]);
    for (const cell of [at(3, 3), ...round(4, 1, 2)]) game.state.board[cell].colour = 5;
    strikeThree(game);
    game.run(30);
    expect([game.events.at(-1), game.score()]).toMatchObject([
      { cascade: 2, lines: [round(4, 1, 2, 3)] },
      25,
    ]);
  });
});

describe('specials', () => {
  test('the last one, 42 s in, scores 300 − 42, and an earlier one nothing', () => {
    for (const [left, points] of [
      [1, 268],
      [2, 10],
    ]) {
      const game = world(THREE, { bonusPaths: false });
      game.state.specialsLeft = left;
      game.state.board[at(4, 3)].isSpecial = true;
      game.run(42 * 60);
      strikeThree(game);
      expect([game.score(), game.state.specialsLeft]).toEqual([points, left - 1]);
    }
  });
});

describe('bonus paths', () => {
  test('a × 2 path doubles the line that crosses it, and not one that only touches it', () => {
    for (const [path, points] of [
      [round(4, 3, 4), 25],
      [round(4, 2, 3), 10],
    ]) {
      const game = world(THREE);
      game.state.bonus = { path, kind: 'double' };
      strikeThree(game);
      expect([game.score(), game.state.bonus === null]).toEqual([points, points === 25]);
    }
  });

  test('the doubled line is doubled before the sum: (30 + 15) × 2', () => {
    const game = world([...round(2, 3, 4), ...along(5, 3, 4), at(2, 6)]);
    game.state.bonus = { path: along(5, 3, 4), kind: 'double' };
    game.strike(at(2, 6), at(2, 5));
    expect(game.score()).toBe(85);
  });

  test('a wipe takes the rest of the colour at 5 a piece, specials too', () => {
    const game = world([...THREE, at(0, 0), at(2, 9)]);
    game.state.bonus = { path: round(4, 4, 5), kind: 'wipe' };
    game.state.board[at(2, 9)].isSpecial = true;
    expect([strikeThree(game).pieces.length, game.score(), game.state.specialsLeft]).toEqual([5, 20, 2]);
  });

  test('one appears at 20 s and fades after 10, and the next comes 35 s later: there is one for 22 % of a game', () => {
    const game = world();
    const seconds = Array.from(
      { length: 180 },
      (_, second) => (game.run(60), game.state.bonus && second + 1),
    ).filter(Boolean);
    expect(seconds).toEqual(
      [20, 65, 110, 155].flatMap((from) => Array.from({ length: 10 }, (_, index) => from + index)),
    );
  });

  test('once the specials are gone, each piece earns 4 more, and a clear says what it won', () => {
    const game = world(THREE);
    Object.assign(game.state, { specialsLeft: 0, specialsGoneAt: 0 });
    expect([strikeThree(game).won, game.score()]).toEqual([15 + 12, 15 + 12 - 5]);
  });

  test('in version 1 it stays, and the next comes 25 s after its use', () => {
    const game = world(THREE, {}, 1);
    const comesIn = (ticks) => {
      game.run(ticks - 1);
      expect(game.state.bonus).toBeNull();
      game.run(1);
      expect(game.state.bonus).not.toBeNull();
    };
    comesIn(1200);
    const bonus = (game.state.bonus = { path: round(4, 3, 4), kind: 'double' });
    game.run(3000);
    expect(game.state.bonus).toBe(bonus);
    strikeThree(game);
    comesIn(1499);
  });

  test('two in three are the scoring kind, and none lies in a gap', () => {
    const bonuses = Array.from({ length: 600 }, (_, seed) => {
      const state = { ...create({ standing: 8 }, seed), tick: 1199 };
      banana.step(state, [], () => {});
      const [from, to] = state.bonus.path;
      expect(state.gaps.includes(from) && to !== from + 12).toBe(false);
      return state.bonus;
    });
    expect(bonuses.filter(({ kind }) => kind === 'double').length / 600).toBeCloseTo(2 / 3, 1);
  });
});

describe('standing', () => {
  test.each([
    [1, 3, 0],
    [2, 4, 0],
    [3, 5, 0],
    [4, 6, 0],
    [5, 7, 0],
    [6, 8, 0],
    [7, 9, 2],
    [8, 10, 3],
  ])('%i has %i specials, outside the inner ring, and %i gaps', (standing, specials, gaps) => {
    for (let seed = 0; seed < 20; seed++) {
      const state = create({ standing }, seed);
      const count = (pieces) => pieces.filter(({ isSpecial }) => isSpecial).length;
      expect([count(state.board.slice(0, 12)), count(state.board), new Set(state.gaps).size]).toEqual([
        0,
        specials,
        gaps,
      ]);
    }
  });

  test('a missing path stops swaps and lines', () => {
    const game = world(THREE);
    game.state.gaps = [at(4, 3)];
    game.swap(at(4, 4), at(4, 3));
    expect([game.events[0].reason, strikeThree(game)]).toEqual(['That path is cracked.', undefined]);
  });

  test('recent ratings earn a standing', () => {
    const run = (standing, score) => ({ standing, score, seconds: 180, rulesVersion: 1 });
    expect(earnedStanding([])).toBe(1);
    expect(earnedStanding([{ ...run(4, 2400), rulesVersion: 2 }])).toBe(5);
    expect([0, 900, 1300, 1700, 2000, 2400].map((score) => earnedStanding([run(4, score)]))).toEqual([
      3, 3, 4, 4, 5, 6,
    ]);
    expect([earnedStanding([run(1, 0)]), earnedStanding([run(8, 2400)])]).toEqual([1, 8]);
    expect(earnedStanding([...Array(5).fill(run(6, 1700)), ...Array(9).fill(run(1, 0))])).toBe(6);
  });
});

describe('the end', () => {
  test('only the timer ends it, at three minutes', () => {
    const game = world();
    game.state.specialsLeft = 0;
    game.run(10_799);
    expect(banana.isOver(game.state)).toBe(false);
    game.run(1);
    expect(banana.isOver(game.state)).toBe(true);
  });

  test('a swap in the last tick plays out, and a later one is refused', () => {
    const game = world(THREE, { seconds: 10 });
    game.run(599);
    strikeThree(game);
    game.swap(0, 1);
    expect([game.score(), banana.isOver(game.state), game.events.at(-1).reason]).toEqual([
      10,
      false,
      'Time is up.',
    ]);
  });

  test.each([
    [-135, 'Booched', 602],
    [603, 'Poor', 1052],
    [1053, 'Fine', 1442],
    [1443, 'Good', 1802],
    [1803, 'Excellent', 2102],
    [2103, 'Incredible', 9000],
  ])('a total of %i is %s in version 1, and so is %i', (least, name, most) => {
    expect([least, most].map((total) => ratingOf(paceOf(total, 180, rulesIn(1))))).toEqual([name, name]);
  });

  test('the total is now divided by 7.5', () => expect(paceOf(2250, 180, rulesIn(2))).toBe(300));
});

test('the board is always full, keeps its specials, and holds no line at rest', () => {
  const hasLine = ({ board, gaps }) =>
    board.some(({ colour }, cell) => {
      const turn = (by) => cell - (cell % 12) + ((cell + by) % 12);
      const same = (...cells) => cells.every((each) => board[each]?.colour === colour);
      return (
        same(cell + 12, cell + 24) ||
        (same(turn(1), turn(2)) && !gaps.includes(cell) && !gaps.includes(turn(1)))
      );
    });
  const swaps = fc.array(fc.tuple(fc.constantFrom(...ALL_PATHS), fc.nat(20)), {
    minLength: 100,
    maxLength: 150,
  });
  const holds = (seed, standing, moves) => {
    const state = { ...create({ standing }, seed), bonusAt: 0 };
    for (const [[from, to], wait] of moves) {
      for (let tick = 0; tick <= wait; tick++) {
        const specials = state.board.filter(
          ({ isSpecial }, cell) => isSpecial && !state.cleared.includes(cell),
        );
        if (new Set(state.board.map(({ id }) => id)).size !== 60 || specials.length !== state.specialsLeft)
          return false;
        if (state.phase === 'rest' && hasLine(state)) return false;
        banana.step(state, tick === wait ? [{ type: 'swap', from, to }] : [], () => {});
      }
    }
    return true;
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 8 }), swaps, holds), { seed: 9, numRuns: 40 });
});
