import { TICKS_PER_SECOND } from '../engine/definition';
import { spendBonus } from './bonus-paths';
import type { Emit } from './commands';
import { enter } from './phases';
import { appraise, POINTS, totalOf } from './scoring';
import type { State } from './state';

function takeSpecials(state: State, count: number): void {
  state.specialsLeft -= count;
  if (count === 0 || state.specialsLeft > 0) return;
  state.specialsGoneAt = Math.min(state.config.seconds, Math.floor(state.tick / TICKS_PER_SECOND));
  state.tally.specials = POINTS.lastSpecial - state.specialsGoneAt;
}

/** Scores the board's lines and starts to clear them. With none, the board comes to rest. */
export function clearLines(state: State, emit: Emit): void {
  state.phase = 'rest';
  const clear = appraise(state);
  if (!clear) return;
  const { lines, cells, bonus, points } = clear;
  const pieces = state.board
    .map((piece, cell) => ({ ...piece, cell }))
    .filter(({ cell }) => cells.includes(cell));
  const before = totalOf(state.tally);
  for (const source of ['lines', 'combos', 'doubles', 'wipes'] as const)
    state.tally[source] += points[source];
  if (state.specialsGoneAt !== null) state.tally.heat += state.rules.heatPoints * cells.length;
  takeSpecials(state, pieces.filter(({ isSpecial }) => isSpecial).length);
  if (bonus) spendBonus(state);
  state.cleared = cells;
  state.hammered += cells.length;
  state.hammeredAt = state.tick;
  enter(state, 'clearing');
  const won = totalOf(state.tally) - before;
  emit({
    type: 'cleared',
    lines,
    pieces,
    bonus,
    won,
    cascade: ++state.cascade,
    specialsLeft: state.specialsLeft,
  });
}
