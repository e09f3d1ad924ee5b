import { createRandom, nextFloat, nextIndex } from '../../engine/random';
import type { Command } from '../commands';
import { findAim, firstHit, targetsOf } from '../forecast';
import { AIM_STEP } from '../measures';
import { lacks } from '../race/cure';
import { isJammed } from '../race/hindrances';
import { ATTACKS } from '../race/kinds';
import type { Drop, Load, State } from '../state';
import { atomCount } from '../stock';
import { chooseDirection, STEER_TICKS } from './footwork';
import { chooseConversion, chooseShield } from './supplies';

export interface Skill {
  /** Between two decisions. */
  thinkTicks: number;
  /** From a drop's appearing until it is seen. */
  noticeTicks: number;
  /** The chance that a shot is a step off. */
  slip: number;
}

const FLAWLESS: Skill = { thinkTicks: 6, noticeTicks: 0, slip: 0 };

/** A player that aims, dodges, catches powerups, and uses shields and the blender. */
export function createBot(seed: number, skill: Skill = FLAWLESS): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  /** The tick by which the shot that is on its way to a drop should have hit it. */
  const claims = new Map<number, number>();
  let thinkAt = 0;
  let steerAt = 0;
  let hasSlipped = false;

  function shoot(state: State, target: Drop, ticks: number): Command {
    claims.set(target.id, state.tick + ticks + skill.thinkTicks);
    hasSlipped = skill.slip > 0 && nextFloat(random) < skill.slip;
    return hasSlipped ? { type: 'turn', steps: state.shooter.aim > 0 ? -1 : 1 } : { type: 'fire' };
  }

  function workGun(state: State, load: Load): Command | null {
    const { shooter, tick, race } = state;
    if (isJammed(state)) return null;
    if (hasSlipped) {
      hasSlipped = false;
      return { type: 'fire' };
    }
    for (const [id, until] of claims) if (until < tick) claims.delete(id);
    const isOpen = (drop: Drop): boolean =>
      !claims.has(drop.id) && drop.y >= skill.noticeTicks * state.stride;
    const isWanted = (molecule: Drop): boolean =>
      isOpen(molecule) && (!race || lacks(state, molecule.element));
    const targets = targetsOf(state, load).filter(load.atom ? isWanted : isOpen);

    // A race is won by speed, which shields cost.
    const shield = !race && load.atom && targets.length > 0 && chooseShield(state, load.atom);
    if (shield) return shield;
    const hit = firstHit(state, load, targets);
    if (hit && tick >= shooter.readyAt) return shoot(state, hit.target, hit.ticks);
    const aim = findAim(state, load, targets);
    if (aim !== null)
      return aim === shooter.aim ? null : { type: 'turn', steps: (aim - shooter.aim) / AIM_STEP };

    const threat = state.blockers.filter(isOpen).find((blocker) => {
      const { element } = blocker;
      return state.heldPowerups[element] > 0 && findAim(state, { element, atom: null }, [blocker]) !== null;
    });
    if (threat) return { type: 'load', element: threat.element };
    const hasBetter = state.molecules.some(
      (molecule) =>
        molecule.element !== load.element && isWanted(molecule) && atomCount(state, molecule.element) > 0,
    );
    return hasBetter || !load.atom ? { type: 'switch' } : null;
  }

  function act(state: State): Command | null {
    const attack = ATTACKS.find((each) => state.race?.held[each]);
    return attack
      ? { type: 'send', attack }
      : (chooseConversion(state) ?? (state.load && workGun(state, state.load)));
  }

  return (state) => {
    const { tick, shooter } = state;
    const thinks = tick >= thinkAt;
    if (!thinks && (tick < steerAt || shooter.direction === 0)) return [];
    if (thinks) thinkAt = tick + skill.thinkTicks + nextIndex(random, 3);
    steerAt = tick + STEER_TICKS;
    const direction = chooseDirection(state);
    const move: Command | null = direction === shooter.direction ? null : { type: 'move', direction };
    return [move, thinks ? act(state) : null].filter((command) => command !== null);
  };
}
