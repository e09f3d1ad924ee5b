import { createRandom, nextFloat, nextIndex } from '../../engine/random';
import type { Command } from '../commands';
import { type Element, ELEMENTS } from '../../elements/elements';
import { firstHit } from '../forecast';
import { AIM_STEP } from '../measures';
import { lacks } from '../race/cure';
import { isJammed } from '../race/hindrances';
import { ATTACKS } from '../race/kinds';
import type { Drop, Load, State } from '../state';
import { atomCount } from '../stock';
import type { Skill } from './bot';
import { chooseDirection, isInDanger, STEER_TICKS } from './footwork';
import { type Plan, planShot } from './planning';
import { chooseConversion } from './supplies';

/** A shot that leaves within this many ticks is worth taking even while another element is further behind. */
const QUICK_TICKS = 12;
/** It fires on the off chance only while it has this many atoms for each catch that it lacks. */
const SPARE_ATOMS = 6;

/**
 * A player that wants only the cure. It stands still to aim, times its shots, counts those in the air, and serves the
 * element that is furthest behind. With nothing to aim at it fires anyway, since a stray atom often hits.
 */
export function createRacer(seed: number, skill: Skill): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  /** The tick by which the shot that is on its way to a molecule should have hit it. */
  const claims = new Map<number, number>();
  let plan: Plan | null = null;
  let thinkAt = 0;
  let steerAt = 0;

  /** The catches that it lacks, less those on their way. */
  function need({ config, catches, molecules }: State, element: Element): number {
    const claimed = molecules.filter((each) => each.element === element && claims.has(each.id));
    return config.cure - catches[element] - claimed.length;
  }

  function targets(state: State, element: Element): Drop[] {
    if (need(state, element) <= 0 || atomCount(state, element) === 0) return [];
    return state.molecules.filter(
      (each) =>
        each.element === element && !claims.has(each.id) && each.y >= skill.noticeTicks * state.stride,
    );
  }

  function isWorthTheWait(state: State, { target, fireAt }: Plan): boolean {
    const isFurtherBehind = (element: Element): boolean =>
      need(state, element) > need(state, target.element) && targets(state, element).length > 0;
    return fireAt - state.tick <= QUICK_TICKS || !ELEMENTS.some(isFurtherBehind);
  }

  function passOver(state: State, { element }: Load): Command {
    const lacking = state.config.cure - state.catches[element];
    const canSpare = lacks(state, element) && atomCount(state, element) > SPARE_ATOMS * lacking;
    return { type: canSpare ? 'fire' : 'switch' };
  }

  function shoot(state: State, load: Load, target: Drop): Command {
    const hit = firstHit(state, load, [target]);
    if (hit) claims.set(target.id, state.tick + hit.ticks + skill.thinkTicks);
    plan = null;
    return { type: 'fire' };
  }

  function workGun(state: State, load: Load): Command | null {
    const { shooter, tick } = state;
    for (const [id, until] of claims) if (until < tick) claims.delete(id);
    const found = planShot(state, load, targets(state, load.element));
    if (!found || !isWorthTheWait(state, found)) return passOver(state, load);
    if (nextFloat(random) < skill.slip) found.aim += found.aim > 0 ? -AIM_STEP : AIM_STEP;
    plan = found;
    if (found.aim !== shooter.aim) return { type: 'turn', steps: (found.aim - shooter.aim) / AIM_STEP };
    return found.fireAt === tick ? shoot(state, load, found.target) : null;
  }

  function decide(state: State): Command | null {
    const attack = ATTACKS.find((each) => state.race?.held[each]);
    if (attack) return { type: 'send', attack };
    return chooseConversion(state) ?? (state.load && !isJammed(state) ? workGun(state, state.load) : null);
  }

  function act(state: State): Command | null {
    const { tick, shooter, load } = state;
    if (isJammed(state) || plan?.target.gone) plan = null;
    const isDue = plan ? tick >= plan.fireAt && shooter.barrel === plan.aim : tick >= thinkAt;
    if (!isDue) return null;
    thinkAt = tick + skill.thinkTicks + nextIndex(random, 3);
    return plan && load ? shoot(state, load, plan.target) : decide(state);
  }

  function steer(state: State): Command | null {
    if (state.tick < steerAt) return null;
    steerAt = state.tick + STEER_TICKS;
    // It fires no powerups, so it walks under none.
    const direction = plan && !isInDanger(state) ? 0 : chooseDirection({ ...state, powerups: [] });
    return direction === state.shooter.direction ? null : { type: 'move', direction };
  }

  return (state) => {
    const wasAiming = plan !== null;
    const command = act(state);
    // A plan holds only for the place where it was made.
    if (plan && !wasAiming) steerAt = state.tick;
    return [command, steer(state)].filter((each) => each !== null);
  };
}
