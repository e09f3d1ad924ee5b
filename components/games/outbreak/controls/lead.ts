import { forecast, obstaclesFor } from '@/game/outbreak/forecast';
import type { State } from '@/game/outbreak/state';

/** Degrees, smallest first. */
const NUDGES = Array.from({ length: 8 }, (_, index) => [index + 1, -index - 1]).flat();

/**
 * An aim that points straight at a target, but would miss because the target moves, is turned just enough to hit it.
 * It works on the angle alone, so every device gets the same help.
 */
export function withLead(state: State, degrees: number): number {
  const { x } = state.shooter;
  const moving = obstaclesFor(state, state.isPowerupLoaded ? null : state.loaded);
  const still = moving.map((each) => ({
    ...each,
    body: { ...each.body, lastX: each.body.x, lastY: each.body.y },
  }));
  const seen = forecast(state, still, x, degrees, 0);
  if (!seen.isHit || forecast(state, moving, x, degrees, 0).isHit) return degrees;
  const hits = (aim: number): boolean =>
    Math.abs(aim) <= state.tuning.aimLimit &&
    forecast(state, moving, x, aim, 0).target?.id === seen.target?.id;
  return NUDGES.map((nudge) => degrees + nudge).find(hits) ?? degrees;
}
