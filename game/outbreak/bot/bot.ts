import { clamp } from '../../engine/math';
import { createRandom, nextFloat, nextIndex } from '../../engine/random';
import type { Command } from '../commands';
import { isHeld } from '../course';
import { HANGING_TICKS } from '../lattice/motion';
import { AIM_LIMIT, FIELD, SHOOTER } from '../measures';
import type { State } from '../state';
import type { UpgradeId } from '../upgrades';
import { chooseStand } from './footwork';
import { finalAim, type Plan, planShot } from './plan';
import type { Skill, Tool } from './skills';

/** Between two presses of its buttons. */
const PRESS_TICKS = 8;
const READING_TICKS = 100;
/** It gives up on reaching its place after this long. */
const WALKING_TICKS = 110;
/** One who plans takes these upgrades first. Others take any. */
// prettier-ignore
const FAVOURITES: UpgradeId[] = [
  'hammer', 'thickAir', 'drill', 'counterweight', 'catalyst', 'shrapnel', 'antibodies', 'arsenal', 'slingshot', 'capacitor',
];

/** Plays by commands, at a person's pace: it waits to see what a shot did, presses one button at a time, and aims with an error. */
export function createBot(seed: number, skill: Skill, without?: Tool): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  let plan: Plan | undefined;
  let plannedAt = 0;
  let actAt = 0;
  let lookAt = 0;
  let stand: number | undefined;
  let wish = FIELD.width / 2;

  function think(state: State): Command[] {
    // A powerup that found no target is taken off again.
    if (state.isPowerupLoaded) return [{ type: 'load' }];
    const isAttentive = nextFloat(random) < skill.attention;
    plan = planShot(state, skill, (tool) => tool === without || !isAttentive);
    plannedAt = lookAt = state.tick;
    wish = plan.stand;
    return [];
  }

  function shoot(state: State, meant: Plan): Command[] {
    const degrees = finalAim(state, skill, meant);
    plan = undefined;
    if (degrees === undefined) return [];
    // The sum of three even draws is close to a normal one.
    const error = 2 * (nextFloat(random) + nextFloat(random) + nextFloat(random) - 1.5) * skill.aimError;
    return [
      { type: 'aim', degrees: clamp(Math.round(degrees + error), -AIM_LIMIT, AIM_LIMIT) + 0 },
      { type: 'fire' },
    ];
  }

  function workGun(state: State): Command[] {
    const { tick, shooter, phase, phaseAt, shots } = state;
    if (phase !== 'playing' || shots.length > 0 || tick < phaseAt + HANGING_TICKS) {
      plan = undefined;
      actAt = tick + skill.reactionTicks;
    }
    if (tick < actAt) return [];
    actAt = tick + PRESS_TICKS;
    if (!plan) return think(state);
    if (plan.presses.length > 0) return plan.presses.splice(0, 1);
    const isWalking = shooter.direction !== 0 && tick < plannedAt + WALKING_TICKS;
    const isReady = tick >= Math.max(shooter.readyAt, shooter.firedAt + skill.shotTicks);
    if (isReady && !isWalking) return shoot(state, plan);
    actAt = tick + 1;
    return [];
  }

  function walk(state: State): Command[] {
    const { shooter, tick } = state;
    if (tick >= lookAt && without !== 'moving') {
      stand = chooseStand(state, wish, without !== 'powerups');
      lookAt = tick + skill.reactionTicks;
    }
    const gap = (stand ?? shooter.x) - shooter.x;
    const direction = Math.abs(gap) < SHOOTER.speed || state.tuning.shooterSpeed <= 0 ? 0 : gap < 0 ? -1 : 1;
    return direction === shooter.direction ? [] : [{ type: 'move', direction }];
  }

  return (state) => {
    if (!isHeld(state)) return [...workGun(state), ...walk(state)];
    if (state.tick - state.phaseAt < READING_TICKS) return [];
    const liked = skill.plans ? FAVOURITES.find((id) => state.offer.includes(id)) : undefined;
    const index = liked ? state.offer.indexOf(liked) : nextIndex(random, state.offer.length);
    return [{ type: 'pick', index: index as 0 | 1 | 2 }];
  };
}
