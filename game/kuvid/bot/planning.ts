import { distance } from '../../engine/math';
import { forecast } from '../forecast';
import { AIM_LIMIT, AIM_STEP } from '../measures';
import { turnRate } from '../shooter';
import type { Drop, Load, State } from '../state';

/** A shot may wait this long for its target to come into line, and is timed no finer than a tenth of a second. */
const WAIT_TICKS = { most: 30, step: 6 };
/** The gun is free again while a shot flies, so a tick of flight costs less than one of turning. */
const FLIGHT_COST = 0.2;
/** Only the nearest are looked at, so that a crowded sky costs no more time. */
const MOST_TARGETS = 4;
const AIMS = Array.from({ length: (2 * AIM_LIMIT) / AIM_STEP + 1 }, (_, step) => step * AIM_STEP - AIM_LIMIT);

export interface Plan {
  target: Drop;
  aim: number;
  /** The tick on which to fire. */
  fireAt: number;
}

/** The quickest way to hit one of some targets from where the shooter stands. */
export function planShot(state: State, load: Load, targets: readonly Drop[]): Plan | null {
  const { shooter, tick } = state;
  const nearest = [...targets]
    .sort((a, b) => distance(a, shooter) - distance(b, shooter))
    .slice(0, MOST_TARGETS);
  const turnTicks = (aim: number): number => Math.ceil(Math.abs(aim - shooter.barrel) / turnRate(state));
  let plan: Plan | null = null;
  let leastCost = Infinity;
  for (const aim of [...AIMS].sort((a, b) => turnTicks(a) - turnTicks(b))) {
    const latest = turnTicks(aim) + WAIT_TICKS.most;
    for (let delay = turnTicks(aim); delay <= latest && delay < leastCost; delay += WAIT_TICKS.step) {
      for (const target of nearest) {
        const hit = forecast(state, load, aim, target, delay);
        const cost = hit ? delay + FLIGHT_COST * hit.ticks : Infinity;
        if (cost >= leastCost) continue;
        leastCost = cost;
        plan = { target, aim, fireAt: tick + delay };
      }
    }
  }
  return plan;
}
