// Help with the aim. It works on the angle alone, so it is the same for a mouse, a thumb and a stick.
import { forecast, type Obstacle, obstaclesOf, targetOf } from '@/game/outbreak/forecast';
import { haulOf } from '@/game/outbreak/haul';
import { GOOD_CUT } from '@/game/outbreak/hits';
import { Graph } from '@/game/outbreak/lattice/graph';
import type { Molecule, State } from '@/game/outbreak/state';

/** Degrees, smallest first. */
const nudgesUpTo = (most: number): number[] =>
  Array.from({ length: most }, (_, index) => [index + 1, -index - 1]).flat();
const LEADS = nudgesUpTo(8);
const SNAPS = [0, ...nudgesUpTo(1)];

function targetAt(state: State, obstacles: Obstacle[], degrees: number, banks: number): Obstacle | undefined {
  if (Math.abs(degrees) > state.tuning.aimLimit) return undefined;
  return targetOf(state, state.loaded, forecast(state, obstacles, state.shooter.x, degrees, banks));
}

/** An aim that points straight at a target, but would miss because the target moves, is turned just enough to hit it. */
export function withLead(state: State, degrees: number): number {
  const atom = state.isPowerupLoaded ? null : state.loaded;
  // A powerup flies through molecules.
  const moving = obstaclesOf(state).filter(({ kind }) => atom || kind !== 'molecule');
  const still = moving.map((each) => ({ ...each, vx: 0, vy: 0 }));
  const hitAt = (obstacles: Obstacle[], aim: number): number | undefined =>
    targetOf(state, atom, forecast(state, obstacles, state.shooter.x, aim, 0))?.id;
  const seen = hitAt(still, degrees);
  if (seen === undefined || hitAt(moving, degrees) !== undefined) return degrees;
  const leads = LEADS.map((nudge) => degrees + nudge).filter((aim) => Math.abs(aim) <= state.tuning.aimLimit);
  return leads.find((aim) => hitAt(moving, aim) === seen) ?? degrees;
}

/** An aim that is one degree off a good cut snaps to it, so that a stem is not lost as a thumb lifts. */
export function withSnap(state: State, degrees: number): number {
  if (state.isPowerupLoaded || state.loaded.shields.length > 0 || state.lattices.length === 0) return degrees;
  const obstacles = obstaclesOf(state);
  const graph = new Graph(state);
  const cuts = (aim: number): boolean => {
    const target = targetAt(state, obstacles, aim, Infinity);
    return (
      target?.kind === 'molecule' &&
      haulOf(state, graph, state.loaded, target.body as Molecule, false).fallen.length >= GOOD_CUT
    );
  };
  return SNAPS.map((nudge) => degrees + nudge).find(cuts) ?? degrees;
}
