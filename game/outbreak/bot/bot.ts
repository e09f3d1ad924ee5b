import { clamp, distance } from '../../engine/math';
import { createRandom, nextFloat, nextIndex } from '../../engine/random';
import { SHIELDS } from '../../elements/elements';
import { isBlenderFull } from '../blender';
import type { Command } from '../commands';
import { AIM_LIMIT, FIELD, MAX_CHARGES, SHOOTER, SHOT_SPEED } from '../measures';
import { isHeld } from '../run';
import { targetsOf } from '../shots';
import type { Atom, Body, State } from '../state';
import { type Plan, planShot } from './aiming';
import { chooseStand } from './footwork';
import type { Skill, Tool } from './skills';

/** From readying the gun to firing it, and between two presses of its buttons. */
const READY_TICKS = 10;
const PRESS_TICKS = 6;
const READING_TICKS = 100;

/** Plays by commands, at a person's pace: it notices things late, presses one button at a time, and aims with an error. */
export function createBot(seed: number, skill: Skill, without?: Tool): (state: State) => Command[] {
  const random = createRandom(seed, 'bot');
  /** The tick by which the shot that is on its way to a target should have landed. */
  const claims = new Map<number, number>();
  let presses: Command[] = [];
  let isReadied = false;
  let actAt = 0;
  let lookAt = 0;
  let stand: number | undefined;
  let wish = FIELD.width / 2;

  const planWith = (state: State, atom: Atom | null, isHasty?: boolean): Plan | undefined =>
    planShot(state, atom, skill, ({ id }: Body) => (claims.get(id) ?? 0) > state.tick, isHasty);

  /** The buttons to press before the next shot. */
  function ready(state: State): Command[] {
    const worthWith = (atom: Atom | null): number => planWith(state, atom)?.worth ?? 0;
    const commands: Command[] = [];
    let atom = state.loaded;
    let worth = worthWith(atom);
    const consider = (command: Command, changed: Atom, gain: number): void => {
      const better = worthWith(changed);
      if (better <= gain * worth || better === 0) return;
      commands.push(command);
      atom = changed;
      worth = better;
    };
    if (without !== 'swapping') consider({ type: 'switch' }, state.next, 1.15);

    // With armour to strip, powerups are kept for that.
    const hasArmour = state.boss?.parts.some(({ armour }) => armour > 0);
    const strike = without !== 'powerups' && state.heldPowerups > 0 ? planWith(state, null) : undefined;
    const isArmour = state.boss?.parts.some((part) => part === strike?.target);
    if (strike && (isArmour ? worth < 6 : !hasArmour && strike.worth > worth))
      return state.isPowerupLoaded ? [] : [{ type: 'load' }];
    if (state.isPowerupLoaded) return [{ type: 'load' }];

    if (without !== 'blender' && isBlenderFull(state) && !atom.isWild)
      consider({ type: 'blend' }, { ...atom, isWild: true }, 1.6);
    for (const shield of without === 'shields' ? [] : SHIELDS) {
      if (state.charges[shield] === 0 || atom.shields.includes(shield)) continue;
      // What Lota and Theta add cannot be foreseen, so they go on long shots and into crowds.
      const isWanted =
        shield === 'lota'
          ? worth < 2.5
          : shield === 'theta' && (state.molecules.length > 7 || state.boss !== null);
      const gain = isWanted || state.charges[shield] === MAX_CHARGES ? 0.99 : 1.4;
      consider({ type: 'shield', shield }, { ...atom, shields: [...atom.shields, shield] }, gain);
    }
    return commands;
  }

  function shoot(state: State): Command[] {
    const { shooter, tick } = state;
    const plan = planWith(
      state,
      state.isPowerupLoaded ? null : state.loaded,
      nextFloat(random) < skill.haste,
    );
    isReadied = false;
    if (!plan) {
      // It walks toward a target, to find a clear line.
      const targets = targetsOf(state, state.loaded);
      wish = targets.length > 0 ? (targets[nextIndex(random, targets.length)]?.x ?? wish) : FIELD.width / 2;
      actAt = tick + skill.reactionTicks;
      return [];
    }
    // The sum of three even draws is close to a normal one.
    const error = 2 * (nextFloat(random) + nextFloat(random) + nextFloat(random) - 1.5) * skill.aimError;
    const isBossPart = state.boss?.parts.some((part) => part === plan.target);
    if (!isBossPart)
      claims.set(
        plan.target.id,
        tick + (1.6 * distance(plan.target, { x: shooter.x, y: SHOOTER.y })) / SHOT_SPEED,
      );
    wish = (plan.target.x + FIELD.width / 2) / 2;
    actAt = tick + skill.shotTicks - READY_TICKS;
    return [
      { type: 'aim', degrees: clamp(Math.round(plan.degrees + error), -AIM_LIMIT, AIM_LIMIT) + 0 },
      { type: 'fire' },
    ];
  }

  function workGun(state: State): Command[] {
    if (state.tick < actAt || state.phase !== 'playing') return [];
    if (!isReadied) {
      isReadied = true;
      presses = nextFloat(random) < skill.attention ? ready(state) : [];
      actAt = state.tick + READY_TICKS;
    } else if (presses.length > 0) actAt = state.tick + PRESS_TICKS;
    else return state.tick < state.shooter.readyAt ? [] : shoot(state);
    return presses.splice(0, 1);
  }

  function walk(state: State): Command[] {
    const { shooter, tick } = state;
    if (tick >= lookAt && without !== 'moving') {
      stand = chooseStand(state, wish, without !== 'powerups');
      lookAt = tick + skill.reactionTicks;
    }
    const gap = (stand ?? shooter.x) - shooter.x;
    const direction = Math.abs(gap) < SHOOTER.speed ? 0 : gap < 0 ? -1 : 1;
    return direction === shooter.direction ? [] : [{ type: 'move', direction }];
  }

  return (state) => {
    if (!isHeld(state)) return [...workGun(state), ...walk(state)];
    if (state.tick - state.phaseAt < READING_TICKS) return [];
    // It takes any upgrade, and always goes on after the cure.
    return [
      {
        type: 'pick',
        index: state.phase === 'cured' ? 1 : (nextIndex(random, state.offer.length) as 0 | 1 | 2),
      },
    ];
  };
}
