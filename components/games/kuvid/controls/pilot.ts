import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Command } from '@/game/kuvid/commands';
import { ELEMENTS, SHIELDS } from '@/game/kuvid/elements';
import { AIM_LIMIT, AIM_STEP } from '@/game/kuvid/measures';
import { ATTACKS } from '@/game/kuvid/race/kinds';
import { turnRate } from '@/game/kuvid/shooter';
import type { State } from '@/game/kuvid/state';
import type { Input } from '@/lib/client/input/input';
import type { Pilot } from '@/lib/client/seat';
import { isBlenderOpen, pickInBlender, toggleBlender } from './blender-menu';
import { aimAlong, aimAt } from './pointing';

const FIRE_REPEAT_TICKS = TICKS_PER_SECOND / 4;
/** A press shorter than this turns one step only. */
const TURN_DELAY_TICKS = 11;
/** A pointer or a stick is read 20 times a second. */
const POINT_TICKS = 3;

/** The held powerup after the one on the gun; at first, one that has a blocker to hit. */
function nextPowerup({ load, heldPowerups, blockers }: State): Command {
  const after = load && !load.atom ? ELEMENTS.indexOf(load.element) + 1 : 0;
  const held = [...ELEMENTS.slice(after), ...ELEMENTS.slice(0, after)].filter(
    (each) => heldPowerups[each] > 0,
  );
  const useful = after === 0 ? blockers.find(({ element }) => held.includes(element))?.element : undefined;
  return { type: 'load', element: useful ?? held[0] ?? load?.element ?? 'alpha' };
}

/** Turns a player's presses and holds into commands. Repeats count ticks, so no screen or keyboard is faster. */
export function createPilot(input: Input): Pilot<State, Command> {
  let wantsShot = false;
  let repeatFireAt = 0;
  let repeatTurnAt = 0;
  /** From a press on the field until an aim key, so that a mouse on its way to a button turns nothing. */
  let followsPointer = false;
  /** A press on the field fires once the barrel has come round. */
  let wantsAimedShot = false;

  function answer(action: string, state: State): Command[] {
    const shield = SHIELDS.find((each) => action === `shield-${each}`);
    const element = ELEMENTS.find((each) => action === `powerup-${each}`);
    const picked = ELEMENTS.find((each, rank) => action === `blend-${each}` || shield === SHIELDS[rank]);
    if (picked && isBlenderOpen(input)) return pickInBlender(input, picked);
    if (shield) return [{ type: 'shield', shield }];
    if (element) return [{ type: 'load', element }];
    const attack = ATTACKS.find(
      (each) => action === `send-${each}` || (action === 'send' && state.race?.held[each]),
    );
    if (attack) return [{ type: 'send', attack }];
    if (action === 'next-powerup') return [nextPowerup(state)];
    if (action === 'switch') return [{ type: 'switch' }];
    if (action === 'blender') toggleBlender(input);
    if (action === 'fire') wantsShot = true;
    if (action !== 'aim-left' && action !== 'aim-right') return [];
    followsPointer = false;
    repeatTurnAt = state.tick + TURN_DELAY_TICKS;
    return [{ type: 'turn', steps: action === 'aim-left' ? -1 : 1 }];
  }

  function keepTurning(state: State): Command[] {
    const { aim, barrel } = state.shooter;
    const held = input.newestHeld('aim-left', 'aim-right');
    const steps = held === 'aim-left' ? -1 : 1;
    const isDue = state.tick >= repeatTurnAt && Math.abs(aim - barrel) < turnRate(state);
    return held && isDue && aim !== steps * AIM_LIMIT ? [{ type: 'turn', steps }] : [];
  }

  function point(state: State, presses: string[]): Command[] {
    const { pointer, sticks } = input;
    const isRepeat = !wantsAimedShot && input.newestHeld('point') !== undefined && state.tick >= repeatFireAt;
    const isPress = presses.includes('point') || isRepeat;
    if (isPress) followsPointer = wantsAimedShot = true;
    if (sticks.right) followsPointer = false;
    const isDue = state.tick % POINT_TICKS === 0;
    let aim = sticks.right && isDue ? aimAlong(sticks.right) : state.shooter.aim;
    if (pointer && (isPress || (followsPointer && isDue && !pointer.isFinger))) aim = aimAt(state, pointer);
    if (aim !== state.shooter.aim) return [{ type: 'turn', steps: (aim - state.shooter.aim) / AIM_STEP }];
    if (wantsAimedShot && aim === state.shooter.barrel) [wantsShot, wantsAimedShot] = [true, false];
    return [];
  }

  // A press that comes while the gun reloads waits for it, rather than being refused.
  function shoot({ tick, shooter }: State): Command[] {
    wantsShot ||= input.newestHeld('fire') !== undefined && tick >= repeatFireAt;
    if (!wantsShot || tick < shooter.readyAt) return [];
    wantsShot = false;
    repeatFireAt = tick + FIRE_REPEAT_TICKS;
    return [{ type: 'fire' }];
  }

  // A tap that begins and ends between two ticks still moves for one.
  function steer({ shooter }: State, presses: string[]): Command[] {
    const way =
      input.newestHeld('left', 'right') ?? presses.findLast((each) => each === 'left' || each === 'right');
    const direction = way === undefined ? 0 : way === 'left' ? -1 : 1;
    return direction === shooter.direction ? [] : [{ type: 'move', direction }];
  }

  return (state) => {
    const presses = input.takePresses();
    const answers = presses.flatMap((action) => answer(action, state));
    return [
      ...answers,
      ...keepTurning(state),
      ...point(state, presses),
      ...shoot(state),
      ...steer(state, presses),
    ];
  };
}
