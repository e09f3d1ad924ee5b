import { bandOf, paceOf } from '@/game/banana/rating';
import { totalOf } from '@/game/banana/scoring';
import type { State } from '@/game/banana/state';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { clamp } from '@/game/engine/math';

/** A blade is whole after about what a good game clears. */
const PIECES_A_SECOND = 1.5;

/**
 * The rating that the game is on course for, and how far the blade has come. The bonus for the specials comes only
 * once, so it is spread over the whole game, and one early line does not make a pace.
 */
export function heatOf({ tally, tick, config, hammered, rules }: State): { band: number; shaped: number } {
  const { specials, ...steady } = tally;
  const played = Math.min(config.seconds, Math.max(rules.ratedSeconds / 2, tick / TICKS_PER_SECOND));
  const foreseen = (totalOf(steady) * config.seconds) / played + specials;
  return {
    band: bandOf(paceOf(foreseen, config.seconds, rules)),
    shaped: clamp(hammered / (PIECES_A_SECOND * config.seconds), 0, 1),
  };
}
