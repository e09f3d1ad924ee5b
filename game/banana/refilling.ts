import { nextIndex } from '../engine/random';
import { cellAt, COLOURS, RINGS, spokeOf, SPOKES } from './board';
import type { Emit } from './commands';
import { enter } from './phases';
import type { Piece, State } from './state';

export function drawPiece(state: State): Piece {
  return { id: state.nextId++, colour: nextIndex(state.pieceRandom, COLOURS), isSpecial: false };
}

/** What is left of each spoke moves outward, and new pieces follow from the hub. */
export function refill(state: State, emit: Emit): void {
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const pieces = state.board.filter((_, cell) => spokeOf(cell) === spoke && !state.cleared.includes(cell));
    while (pieces.length < RINGS) pieces.unshift(drawPiece(state));
    pieces.forEach((piece, ring) => (state.board[cellAt(ring, spoke)] = piece));
  }
  state.cleared = [];
  enter(state, 'refilling');
  emit({ type: 'refilled' });
}
