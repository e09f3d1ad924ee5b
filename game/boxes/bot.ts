import type { Strength } from '../engine/definition';
import { createRandom } from '../engine/random';
import { basesOf } from './bases';
import { objectionToBuying } from './buying';
import type { Command } from './commands';
import { nearestFreeBase } from './computer/plans';
import { bestPurchase, counterAt } from './computer/tactics';
import type { Kind } from './kinds';
import { BEAT_TICKS, FIELD } from './measures';
import type { Player, State } from './state';
import { humansOf } from './statistics';

export interface Skill {
  /** Between two moves of the cursor. */
  thinkTicks: number;
  /** The places that it weighs before each move. */
  spots: number;
}

export const SKILLS: Record<Strength, Skill> = {
  easy: { thinkTicks: 300, spots: 1 },
  normal: { thinkTicks: 90, spots: 12 },
  hard: { thinkTicks: 48, spots: 40 },
};
/** Short of the number that draws a teleport. */
const MOST_BASES = 14;

/** Plays every human seat: it puts its cursor where a counter looks best, and buys no faster than a held key does. */
export function createBot(
  seed: number,
  { thinkTicks, spots }: Skill = SKILLS.normal,
): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  const plans: { kind: Kind; until: number }[] = [];

  function play(state: State, player: Player): Command[] {
    const { seat, cursor } = player;
    const plan = plans[seat];
    if (objectionToBuying(state, player, 'regular')) return [];
    if (plan && state.clock < plan.until)
      return [
        { type: 'buy', seat, kind: objectionToBuying(state, player, plan.kind) ? 'regular' : plan.kind },
      ];
    const base = basesOf(state, seat).length < MOST_BASES ? nearestFreeBase(state, cursor) : undefined;
    const { kind, spot } = base
      ? counterAt(state, seat, base)
      : bestPurchase(state, seat, random, { from: cursor, reach: FIELD.width, spots });
    plans[seat] = { kind, until: state.clock + (base ? thinkTicks / 2 : thinkTicks) };
    return [{ type: 'point', seat, x: spot.x, y: spot.y }];
  }

  return (state) => {
    if (!state.running) return [{ type: 'run', running: true }];
    return state.clock % BEAT_TICKS === 0 ? humansOf(state).flatMap((player) => play(state, player)) : [];
  };
}
