import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Command } from '@/game/kuvid/commands';
import { ELEMENTS, SHIELDS } from '@/game/kuvid/elements';
import { AIM_LIMIT } from '@/game/kuvid/measures';
import { turnRate } from '@/game/kuvid/shooter';
import type { State } from '@/game/kuvid/state';
import type { Input } from '@/lib/client/input/input';
import type { Pilot } from '@/lib/client/seat';
import { isBlenderOpen, pickInBlender, toggleBlender } from './blender-menu';

const FIRE_REPEAT_TICKS = TICKS_PER_SECOND / 4;
/** A press shorter than this turns one step only. */
const TURN_DELAY_TICKS = 11;

/** Turns a player's presses and holds into commands. Repeats count ticks, so no screen or keyboard is faster. */
export function createPilot(input: Input): Pilot<State, Command> {
  let wantsShot = false;
  let repeatFireAt = 0;
  let repeatTurnAt = 0;

  function answer(action: string, { tick }: State): Command[] {
    const shield = SHIELDS.find((each) => action === `shield-${each}`);
    const element = ELEMENTS.find((each) => action === `powerup-${each}`);
    const picked = ELEMENTS.find((each, rank) => action === `blend-${each}` || shield === SHIELDS[rank]);
    if (picked && isBlenderOpen(input)) return pickInBlender(input, picked);
    if (shield) return [{ type: 'shield', shield }];
    if (element) return [{ type: 'load', element }];
    if (action === 'switch') return [{ type: 'switch' }];
    if (action === 'blender') toggleBlender(input);
    if (action === 'fire') wantsShot = true;
    if (action !== 'aim-left' && action !== 'aim-right') return [];
    repeatTurnAt = tick + TURN_DELAY_TICKS;
    return [{ type: 'turn', steps: action === 'aim-left' ? -1 : 1 }];
  }

  function keepTurning(state: State): Command[] {
    const { aim, barrel } = state.shooter;
    const held = input.newestHeld('aim-left', 'aim-right');
    const steps = held === 'aim-left' ? -1 : 1;
    const isDue = state.tick >= repeatTurnAt && Math.abs(aim - barrel) < turnRate(state);
    return held && isDue && aim !== steps * AIM_LIMIT ? [{ type: 'turn', steps }] : [];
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
    return [...answers, ...keepTurning(state), ...shoot(state), ...steer(state, presses)];
  };
}
