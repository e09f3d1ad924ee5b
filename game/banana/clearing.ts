import { TICKS_PER_SECOND } from '../engine/definition';
import { spendBonus } from './bonus-paths';
import type { Emit } from './commands';
import { enter } from './phases';
import type { Cell } from './board';
import { appraise, appraiseForging, POINTS, totalOf } from './scoring';
import type { State, Tally } from './state';
import { secondsLeft } from './timer';

function takeSpecials(state: State, count: number): void {
  state.specialsLeft -= count;
  if (count === 0 || state.specialsLeft > 0) return;
  state.specialsGoneAt = Math.min(state.config.seconds, Math.floor(state.tick / TICKS_PER_SECOND));
  state.tally.specials = POINTS.lastSpecial - state.specialsGoneAt;
}

/** Scores the board's lines and starts to clear them. With none, the board comes to rest. */
export function clearLines(state: State, emit: Emit, lit?: Cell[]): void {
  state.phase = 'rest';
  const clear = state.config.forging ? appraiseForging(state, lit) : appraise(state);
  state.moved = null;
  if (!clear) return;
  const { lines, cells, bonus, blasts, points } = clear;
  // Or else the last tools could make more without end.
  const forged = secondsLeft(state) > 0 ? clear.forged : [];
  const pieces = state.board
    .map((piece, cell) => ({ ...piece, cell }))
    .filter(({ cell }) => cells.includes(cell));
  const before = totalOf(state.tally);
  for (const [source, won] of Object.entries(points)) state.tally[source as keyof Tally] += won;
  if (state.specialsGoneAt !== null) state.tally.heat += state.rules.heatPoints * cells.length;
  takeSpecials(state, pieces.filter(({ isSpecial }) => isSpecial).length);
  if (bonus) spendBonus(state);
  for (const { cell, tool } of forged) Object.assign(state.board[cell] ?? {}, { isSpecial: false, tool });
  state.cleared = cells.filter((cell) => forged.every((each) => each.cell !== cell));
  state.hammered += cells.length;
  state.hammeredAt = state.tick;
  enter(state, 'clearing');
  const won = totalOf(state.tally) - before;
  emit({
    type: 'cleared',
    lines,
    pieces,
    bonus,
    forged,
    blasts,
    won,
    cascade: ++state.cascade,
    specialsLeft: state.specialsLeft,
  });
}

/** Once the time is up, the tools that are left go off one by one. */
export function lightLastTool(state: State, emit: Emit): void {
  const cell = state.board.findIndex(({ tool }) => tool);
  if (cell < 0 || secondsLeft(state) > 0) return;
  state.cascade = 0;
  clearLines(state, emit, [cell]);
}
