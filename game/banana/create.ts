import { TICKS_PER_SECOND } from '../engine/definition';
import { createRandom, nextIndex, type Random } from '../engine/random';
import { type Cell, CELLS, SPOKES } from './board';
import { BONUS_SECONDS } from './bonus-paths';
import type { Config } from './config';
import { findLines } from './lines';
import { drawPiece } from './refilling';
import { standingOf } from './standing';
import type { State } from './state';

function someOf(random: Random, cells: readonly Cell[], count: number): Cell[] {
  const left = [...cells];
  return Array.from({ length: count }).flatMap(() => left.splice(nextIndex(random, left.length), 1));
}

export function create(config: Config, seed: number): State {
  const { specials, gaps } = standingOf(config.standing);
  const layout = createRandom(seed, 'layout');
  const state: State = {
    config,
    tick: 0,
    pieceRandom: createRandom(seed, 'pieces'),
    bonusRandom: createRandom(seed, 'bonus'),
    nextId: 1,
    board: [],
    gaps: someOf(layout, CELLS, gaps),
    phase: 'rest',
    phaseEnd: 0,
    cleared: [],
    cascade: 0,
    waiting: [],
    bonus: null,
    bonusAt: BONUS_SECONDS.first * TICKS_PER_SECOND,
    tally: { swaps: 0, lines: 0, combos: 0, doubles: 0, wipes: 0, specials: 0 },
    swaps: 0,
    specialsLeft: specials,
    specialsGoneAt: null,
    hammered: 0,
    hammeredAt: 0,
  };
  for (let redrawn = CELLS; redrawn.length > 0; redrawn = findLines(state).flat())
    for (const cell of redrawn) state.board[cell] = drawPiece(state);
  const marked = someOf(layout, CELLS.slice(SPOKES), specials);
  state.board.forEach((piece, cell) => (piece.isSpecial = marked.includes(cell)));
  return state;
}
