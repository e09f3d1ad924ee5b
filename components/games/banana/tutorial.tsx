import { Key } from '@/components/shell/KeyHint';
import type { Lesson, Tutorial } from '@/components/shell/tutorial/lesson';
import { type Cell, cellAt, COLOURS, ringOf, spokeOf } from '@/game/banana/board';
import type { Cleared, Event } from '@/game/banana/commands';
import type { BonusPath, State } from '@/game/banana/state';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { HINT_SECONDS } from './scene/Signs';

interface Puzzle {
  /** Ring and spoke of each banana. */
  bananas: [number, number][];
  special?: Cell;
  bonus?: BonusPath;
}

/** Lays the board out so that only the bananas can make a line. */
function layOut(state: State, { bananas, special, bonus }: Puzzle): void {
  const cells = bananas.map(([ring, spoke]) => cellAt(ring, spoke));
  state.board = state.board.map((piece, cell) => {
    const colour = cells.includes(cell) ? 0 : 1 + ((spokeOf(cell) + 2 * ringOf(cell)) % (COLOURS - 1));
    const isSpecial = cell === special;
    return piece.colour === colour && piece.isSpecial === isSpecial
      ? piece
      : { id: state.nextId++, colour, isSpecial };
  });
  state.bonus = bonus ?? null;
  state.bonusAt = Infinity;
  state.hammered = 0;
  state.specialsLeft = special === undefined ? 0 : 1;
  state.hammeredAt = state.tick - HINT_SECONDS * TICKS_PER_SECOND;
}

/** A swap stands, as in a game. The puzzle is laid out afresh only after a line that did not solve it. */
function solve(
  puzzle: Puzzle,
  isSolved: (clear: Cleared) => boolean,
): Omit<Lesson<State, Event>, 'title' | 'Text'> {
  const beforeTick = (state: State): void => {
    if (state.phase === 'rest' && state.hammered > 0) layOut(state, puzzle);
  };
  return {
    begin(state) {
      state.hammered = 1;
      beforeTick(state);
    },
    beforeTick,
    isDone: (_, events) => events.some((event) => event.type === 'cleared' && isSolved(event)),
  };
}

// prettier-ignore
const PUZZLES = {
  spoke: { bananas: [[4, 0], [3, 0], [2, 1]] },
  ring: { bananas: [[3, 2], [3, 4], [2, 3]], special: cellAt(3, 4) },
  cross: { bananas: [[2, 7], [2, 8], [3, 9], [4, 9], [2, 10]] },
  bonus: { bananas: [[3, 5], [3, 6], [4, 7], [0, 0], [1, 3], [4, 1], [2, 10], [4, 10]], bonus: { kind: 'wipe', path: [cellAt(3, 5), cellAt(3, 6)] } },
} satisfies Record<string, Puzzle>;

const lessons: Lesson<State, Event>[] = [
  {
    title: 'Line up three',
    Text: ({ device }) =>
      device === 'pad' ? (
        <>
          Pick up the ringed banana with <Key of="hold" />, and move it to the other ringed place.
        </>
      ) : (
        'Drag the ringed banana onto the other ringed piece, to make three along a spoke.'
      ),
    ...solve(PUZZLES.spoke, () => true),
  },
  {
    title: 'Take the special',
    Text: () =>
      'Lines run round rings too. Clear every piece with a spiked collar early: after the last, every line pays more.',
    ...solve(PUZZLES.ring, ({ specialsLeft }) => specialsLeft === 0),
  },
  {
    title: 'Two at once',
    Text: () => 'Two lines from one swap score double. Any swap stands, so you can set that up.',
    ...solve(PUZZLES.cross, ({ lines }) => lines.length > 1),
  },
  {
    title: 'Use a bonus path',
    Text: () => 'Run a line along the lit path. This kind takes every banana; the other doubles the line.',
    ...solve(PUZZLES.bonus, ({ bonus }) => bonus !== null),
  },
];

export const tutorial: Tutorial<State, Event> = {
  changes: { bonusPaths: false },
  beforeTick(state) {
    state.config.seconds = Math.floor(state.tick / TICKS_PER_SECOND) + 180;
  },
  lessons,
  farewell: 'You have three minutes. The hotter the forge, the better the rating that you are on course for.',
};
