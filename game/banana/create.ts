import { TICKS_PER_SECOND } from '../engine/definition';
import { createRandom, nextIndex, type Random } from '../engine/random';
import { type Cell, CELLS, RINGS, SPOKES } from './board';
import { FIRST_BONUS_SECONDS } from './bonus-paths';
import type { Config } from './config';
import { FORGING_RATED_SECONDS } from './forging';
import { findLines } from './lines';
import { drawPiece } from './refilling';
import { standingOf } from './standing';
import type { State } from './state';
import { rulesIn } from './versions';

function someOf(random: Random, cells: readonly Cell[], count: number): Cell[] {
  const left = [...cells];
  return Array.from({ length: count }).flatMap(() => left.splice(nextIndex(random, left.length), 1));
}

export function create(config: Config, seed: number, rulesVersion: number = 2): State {
  const rules = { ...rulesIn(rulesVersion), ...(config.forging && { ratedSeconds: FORGING_RATED_SECONDS }) };
  const { specials, gaps } = standingOf(config.standing);
  const layout = createRandom(seed, 'layout');
  const state: State = {
    config,
    rules,
    tick: 0,
    pieceRandom: createRandom(seed, 'pieces'),
    bonusRandom: createRandom(seed, 'bonus'),
    nextId: 1,
    board: [],
    gaps: someOf(layout, CELLS, gaps),
    phase: 'rest',
    phaseEnd: 0,
    cleared: [],
    moved: null,
    cascade: 0,
    waiting: [],
    bonus: null,
    bonusAt: FIRST_BONUS_SECONDS * TICKS_PER_SECOND,
    tally: {
      swaps: 0,
      lines: 0,
      combos: 0,
      doubles: 0,
      wipes: 0,
      heat: 0,
      specials: 0,
      blasts: 0,
      cascades: 0,
    },
    swaps: 0,
    specialsLeft: specials,
    specialsGoneAt: null,
    hammered: 0,
    hammeredAt: 0,
  };
  for (let redrawn = CELLS; redrawn.length > 0; redrawn = findLines(state).flat())
    for (const cell of redrawn) state.board[cell] = drawPiece(state);
  // They take at most half of the places that they may start in.
  const firstCell = Math.min(rules.specialsFromRing, RINGS - Math.ceil((2 * specials) / SPOKES)) * SPOKES;
  const marked = someOf(layout, CELLS.slice(firstCell), specials);
  state.board.forEach((piece, cell) => (piece.isSpecial = marked.includes(cell)));
  return state;
}
