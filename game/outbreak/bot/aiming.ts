import { degreesToward, distance } from '../../engine/math';
import { levelOf } from '../campaign/levels';
import { forecast, obstaclesFor } from '../forecast';
import { haulOf } from '../hits';
import { FIELD, GROUND, SHOOTER, SHOT_SPEED } from '../measures';
import type { Atom, Body, State } from '../state';
import type { Skill } from './skills';

/** In a level whose goal is banked hits. */
const WANTED_BANK_WORTH = 3;

/** Where a level's goal leaves no room for misses, it lets things come down, and takes a doubtful shot only late. */
const CAREFUL = { lowness: 0.35, lastChance: 0.6 } as const;

export interface Plan {
  degrees: number;
  target: Body;
  /** About one for a plain molecule, and more for many, for low ones and for a likely hit. */
  worth: number;
}

/** The aim that meets a moving target, straight or off the wall on one side. */
function lead(
  { shooter, tuning }: State,
  target: Body,
  side: -1 | 0 | 1,
): { degrees: number; range: number } {
  const imageOf = (x: number): number =>
    side === 0 ? x : tuning.wrapsWalls ? x + side * FIELD.width : (side + 1) * FIELD.width - x;
  const range = distance({ x: shooter.x, y: SHOOTER.y }, { x: imageOf(target.x), y: target.y });
  const ticks = (range - SHOOTER.barrel) / SHOT_SPEED;
  const right = imageOf(target.x + (target.x - target.lastX) * ticks) - shooter.x;
  const up = SHOOTER.y - target.y - (target.y - target.lastY) * ticks;
  return { degrees: degreesToward(right, Math.max(1, up)), range };
}

/** The best shot with an atom or, with null, a powerup. A hasty bot does not look at what is in the way. */
export function planShot(
  state: State,
  atom: Atom | null,
  skill: Skill,
  isTaken: (body: Body) => boolean,
  isHasty: boolean = false,
): Plan | undefined {
  const obstacles = obstaclesFor(state, atom);
  const goal = levelOf(state.config)?.goal ?? {};
  const bankWorth = goal.bankedHits ? WANTED_BANK_WORTH : skill.bankWorth;
  const isCareful = !goal.landings && Boolean(goal.longestChain ?? goal.misses ?? goal.shots);
  let best: Plan | undefined;
  for (const { body: target, molecule, reach, isHit } of obstacles) {
    const isNoticed = !molecule || target.y - molecule.speed * skill.reactionTicks > state.tuning.fogDepth;
    if (!isHit || !isNoticed || isTaken(target)) continue;
    const lowness = target.y / GROUND;
    for (const side of isHasty ? ([0] as const) : ([0, -1, 1] as const)) {
      const { degrees, range } = lead(state, target, side);
      const count = molecule && atom ? haulOf(state, atom, molecule, side !== 0).taken.length : 2;
      // The share of its aim's spread that the target covers.
      const chance = Math.min(1, (reach * 57.3) / range / (2.2 * skill.aimError));
      if (
        isCareful &&
        (lowness < CAREFUL.lowness ||
          (side !== 0 && chance < 1) ||
          (chance < 1 && lowness < CAREFUL.lastChance))
      )
        continue;
      const worth = count * (1 + 5 * lowness * lowness) * chance * (side === 0 ? 1 : bankWorth);
      if (Math.abs(degrees) > state.tuning.aimLimit || worth <= (best?.worth ?? 0)) continue;
      if (isHasty || isClear(degrees)) best = { degrees, target, worth };
    }
  }
  return best;

  /** A line that only just squeezes past is not taken. */
  function isClear(degrees: number): boolean {
    return [0, -0.6, 0.6].every(
      (off) => forecast(state, obstacles, state.shooter.x, degrees + off * skill.aimError, 1).isHit,
    );
  }
}
