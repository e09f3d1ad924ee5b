import { createRandom, nextIndex } from '../../engine/random';
import type { Command } from '../commands';
import { findAim, firstHit, targetsOf } from '../forecast';
import { AIM_STEP } from '../measures';
import type { Drop, Load, State } from '../state';
import { atomCount } from '../stock';
import { chooseDirection } from './footwork';
import { chooseConversion, chooseShield } from './supplies';

const THINK_TICKS = 6;

/** A player that aims, dodges, catches powerups, and uses shields and the blender. */
export function createBot(seed: number): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  /** The tick by which the shot that is on its way to a drop should have hit it. */
  const claims = new Map<number, number>();
  let thinkAt = 0;

  function workGun(state: State, load: Load): Command | null {
    const { shooter, tick } = state;
    for (const [id, until] of claims) if (until < tick) claims.delete(id);
    const isOpen = (drop: Drop): boolean => !claims.has(drop.id);
    const targets = targetsOf(state, load).filter(isOpen);

    const shield = load.atom && targets.length > 0 && chooseShield(state, load.atom);
    if (shield) return shield;
    const hit = firstHit(state, load, targets);
    if (hit && tick >= shooter.readyAt) {
      claims.set(hit.target.id, tick + hit.ticks + THINK_TICKS);
      return { type: 'fire' };
    }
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
        molecule.element !== load.element && isOpen(molecule) && atomCount(state, molecule.element) > 0,
    );
    return hasBetter || !load.atom ? { type: 'switch' } : null;
  }

  return (state) => {
    if (state.tick < thinkAt) return [];
    thinkAt = state.tick + THINK_TICKS + nextIndex(random, 3);
    const direction = chooseDirection(state);
    const move: Command | null = direction === state.shooter.direction ? null : { type: 'move', direction };
    const action = chooseConversion(state) ?? (state.load && workGun(state, state.load));
    return [move, action].filter((command) => command !== null);
  };
}
