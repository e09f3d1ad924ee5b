import { nextIndex } from '../../engine/random';
import type { Emit } from '../commands';
import { jump } from '../cursors';
import { SALARY_TICKS } from '../salary';
import type { Player, State } from '../state';
import { teleport, wallFreeBases } from './conqueror';
import { pickRally, pickSquad } from './plans';
import { spendAll } from './regular';
import { chooseSquad, lookAhead } from './strengths';

function takeTurn(state: State, player: Player, emit: Emit): void {
  const { random, config } = state;
  if (state.bases.length === 48) {
    teleport(state, player, emit);
    wallFreeBases(state, player, emit);
    if (config.strength) jump(player.cursor, player.rally);
  }
  if (config.strength) return spendAll(state, player, chooseSquad(state, player, config.strength), emit);
  // Version 1's computers buy by lot, near home.
  spendAll(state, player, pickSquad(random), emit);
  player.rally = pickRally(state, random, player.seat);
}

const isPlaying = ({ control, isOut }: Player): boolean => control === 'computer' && !isOut;

/** Computers buy as the battle begins and on each salary, in an order drawn by lot so that no seat gains. */
export function playComputers(state: State, emit: Emit): void {
  const { strength } = state.config;
  if (strength) for (const player of state.players) if (isPlaying(player)) lookAhead(state, player, strength);
  if (state.clock !== 1 && state.clock % SALARY_TICKS !== 0) return;
  const waiting = state.players.filter(isPlaying);
  while (waiting.length > 0)
    for (const player of waiting.splice(nextIndex(state.random, waiting.length), 1))
      takeTurn(state, player, emit);
}
