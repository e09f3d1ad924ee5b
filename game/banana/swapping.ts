import { areJoined, type Path, pathBetween } from './board';
import type { Command, Emit } from './commands';
import { enter } from './phases';
import { POINTS } from './scoring';
import type { Order, Piece, State } from './state';
import { secondsLeft } from './timer';

/** The most swaps that can wait: more than a person makes during a cascade, but too few to extend a game past its timer. */
const MOST_WAITING = 12;

function objectionTo(state: State, { from, to }: Command): string | undefined {
  if (secondsLeft(state) === 0) return 'Time is up.';
  if (from === to) return 'No path leads that way.';
  if (!pathBetween(from, to)) return 'No path joins those two.';
  if (!areJoined(from, to, state.gaps)) return 'That path is cracked.';
  if (state.waiting.length >= MOST_WAITING) return `${MOST_WAITING} swaps are waiting already.`;
}

export function order(state: State, command: Command, emit: Emit): void {
  const reason = objectionTo(state, command);
  if (reason) return emit({ type: 'refused', command, reason });
  const { from, to } = command;
  state.waiting.push({ cells: [from, to], pieces: [state.board[from]?.id ?? 0, state.board[to]?.id ?? 0] });
}

/** A swap that waited follows its two pieces if a path still joins them, and otherwise keeps its places. */
export function placesOf({ board, gaps }: State, { cells, pieces }: Order): Path {
  const [from = -1, to = -1] = pieces.map((id) => board.findIndex((piece) => piece.id === id));
  return areJoined(from, to, gaps) ? [from, to] : cells;
}

export function swapped(board: readonly Piece[], [from, to]: Path): Piece[] {
  return board.map((piece, cell) => board[cell === from ? to : cell === to ? from : cell] ?? piece);
}

export function swapNext(state: State, emit: Emit): void {
  const next = state.waiting.shift();
  if (!next) return;
  state.moved = placesOf(state, next);
  state.board = swapped(state.board, state.moved);
  state.swaps++;
  state.tally.swaps += POINTS.swap;
  state.cascade = 0;
  enter(state, 'swapping');
  emit({ type: 'swapped' });
}
