import { clamp, distance } from '../../engine/math';
import { blastDamage } from '../blockers';
import { arrival } from '../forecast';
import { FIELD, SIZE } from '../measures';
import type { Shooter, State } from '../state';

/** A walk is corrected this often, or it would overshoot. */
export const STEER_TICKS = 12;
/** Places to consider, in L from where the shooter stands. */
const STANDS = [0, -0.25, 0.25, -0.5, 0.5, -1, 1, -1.5, 1.5, -2, 2, -2.6, 2.6];
/** What things are worth, in health. */
const WORTH = { powerup: 1.5, crate: 4, stepPerUnit: 0.25, offCentre: 9 };

/** Whether a blast would reach the shooter where it stands, so soon that it must start walking. */
export function isInDanger(state: State): boolean {
  const { shooter, unit, stride } = state;
  const ground = FIELD.height - (SIZE.drop * unit) / 2;
  return state.blockers.some((blocker) => {
    const blast = arrival(state, blocker, ground);
    const wayOut = SIZE.blast * unit - distance(blast, shooter);
    return wayOut >= 0 && blast.ticks * stride < wayOut + unit;
  });
}

/** The way to go: out of blasts, under powerups, and otherwise toward the middle. */
export function chooseDirection(state: State): Shooter['direction'] {
  const { shooter, unit, stride } = state;
  const ground = FIELD.height - (SIZE.drop * unit) / 2;
  const top = FIELD.height - SIZE.shooterHeight * unit;
  const blasts = state.blockers.map((blocker) => arrival(state, blocker, ground));
  const gifts = [
    ...state.powerups.map((powerup) => ({ ...arrival(state, powerup, top), worth: WORTH.powerup })),
    ...(state.race?.crates ?? []).map(({ x, y }) => ({
      x,
      ticks: Math.max(0, top - y) / stride,
      worth: WORTH.crate,
    })),
  ];

  const worthOf = (stand: number): number => {
    const xAfter = (ticks: number): number =>
      shooter.x + clamp(stand - shooter.x, -ticks * stride, ticks * stride);
    let worth = -(WORTH.stepPerUnit * Math.abs(stand - shooter.x)) / unit;
    worth -= WORTH.offCentre * Math.max(0, Math.abs(stand / FIELD.width - 0.5) - 1 / 6);
    for (const blast of blasts) {
      const gap = distance(blast, { x: xAfter(blast.ticks), y: shooter.y });
      worth -= blastDamage(Math.max(0, gap - unit / 8), unit);
    }
    for (const gift of gifts) if (Math.abs(xAfter(gift.ticks) - gift.x) < unit / 3) worth += gift.worth;
    return worth;
  };

  const margin = (SIZE.shooterWidth * unit) / 2;
  let best = { stand: shooter.x, worth: -Infinity };
  for (const offset of STANDS) {
    const stand = clamp(shooter.x + offset * unit, margin, FIELD.width - margin);
    const worth = worthOf(stand);
    if (worth > best.worth) best = { stand, worth };
  }
  return best.stand === shooter.x ? 0 : best.stand < shooter.x ? -1 : 1;
}
