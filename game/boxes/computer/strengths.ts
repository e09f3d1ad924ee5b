import { nextIndex } from '../../engine/random';
import { homeOf } from '../bases';
import type { Strength } from '../../engine/definition';
import { CURSOR_STRIDE } from '../cursors';
import type { Kind } from '../kinds';
import { ticksToSalary } from '../salary';
import type { Player, State } from '../state';
import { nearestFreeBase, pickSquad } from './plans';
import { bestPurchase, counterAt } from './tactics';

interface Skill {
  /** How many ticks before its salary it chooses a place. Its cursor then gives that away. */
  looks: number[];
  /** The places that it weighs each time. */
  spots: number;
  /** How often it buys the counter, in percent. */
  care: number;
}

const SKILLS: Record<Strength, Skill> = {
  easy: { looks: [270], spots: 1, care: 20 },
  normal: { looks: [210], spots: 4, care: 80 },
  hard: { looks: [200, 100, 20], spots: 24, care: 100 },
};

/** Sends the cursor to a free base, or else to where the fighting looks best. */
export function lookAhead(state: State, player: Player, strength: Strength): void {
  const { looks, spots } = SKILLS[strength];
  const ticks = ticksToSalary(state);
  if (!looks.includes(ticks)) return;
  const { seat, cursor } = player;
  const base = state.bases.length < 48 ? nearestFreeBase(state, homeOf(seat)) : undefined;
  const reach = ticks * CURSOR_STRIDE * Math.SQRT1_2;
  const { x, y } = base ?? bestPurchase(state, seat, state.random, { from: cursor, reach, spots }).spot;
  player.rally = { x, y };
}

export function chooseSquad(state: State, { seat, cursor }: Player, strength: Strength): Kind {
  const isCareful = nextIndex(state.random, 100) < SKILLS[strength].care;
  return isCareful ? counterAt(state, seat, cursor).kind : pickSquad(state.random);
}
