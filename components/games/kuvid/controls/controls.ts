import { atom } from 'jotai';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Command } from '@/game/kuvid/commands';
import { type Element, ELEMENTS, SHIELDS } from '@/game/elements/elements';
import { AIM_LIMIT, AIM_STEP } from '@/game/kuvid/measures';
import { ATTACKS } from '@/game/kuvid/race/kinds';
import { turnRate } from '@/game/kuvid/shooter';
import type { State } from '@/game/kuvid/state';
import type { Controls } from '@/lib/client/input/controls';
import type { Input } from '@/lib/client/input/input';
import { Repeat } from '@/lib/client/input/repeat';
import { store } from '@/lib/client/store';
import { aimAlong, aimToHit, aimToward } from './pointing';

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

export class KuvidControls implements Controls<State, Command> {
  /** The blender's menu: null while shut. Once open it takes a source, then a target. Only its result is a command. */
  readonly blenderAtom = atom<{ from?: Element } | null>(null);
  private readonly fireRepeat = new Repeat(TICKS_PER_SECOND / 4);
  /** A short press turns one step only. */
  private readonly turnRepeat = new Repeat(11);
  private wantsShot = false;
  /** From a press on the field until an aim key, so that a mouse on its way to a button turns nothing. */
  private followsPointer = false;
  /** A press on the field fires once the barrel has come round. */
  private wantsAimedShot = false;

  constructor(readonly input: Input) {}

  private pickInBlender(element: Element): Command[] {
    const from = store.get(this.blenderAtom)?.from;
    store.set(this.blenderAtom, from ? null : { from: element });
    return from ? [{ type: 'convert', from, to: element }] : [];
  }

  private answer(action: string, state: State): Command[] {
    const shield = SHIELDS.find((each) => action === `shield-${each}` || action === `apply-${each}`);
    const element = ELEMENTS.find((each) => action === `powerup-${each}`);
    const picked = ELEMENTS.find(
      (each, rank) => action === `blend-${each}` || action === `shield-${SHIELDS[rank]}`,
    );
    if (picked && store.get(this.blenderAtom)) return this.pickInBlender(picked);
    if (shield) return [{ type: 'shield', shield }];
    if (element) return [{ type: 'load', element }];
    const attack = ATTACKS.find(
      (each) => action === `send-${each}` || (action === 'send' && state.race?.held[each]),
    );
    if (attack) return [{ type: 'send', attack }];
    if (action === 'next-powerup') return [nextPowerup(state)];
    if (action === 'switch') return [{ type: 'switch' }];
    if (action === 'blender') store.set(this.blenderAtom, (menu) => (menu ? null : {}));
    if (action === 'fire') this.wantsShot = true;
    if (action !== 'aim-left' && action !== 'aim-right') return [];
    this.followsPointer = false;
    this.turnRepeat.start(state.tick);
    return [{ type: 'turn', steps: action === 'aim-left' ? -1 : 1 }];
  }

  private keepTurning(state: State): Command[] {
    const { aim, barrel } = state.shooter;
    const held = this.input.newestHeld('aim-left', 'aim-right');
    const steps = held === 'aim-left' ? -1 : 1;
    const isDue = this.turnRepeat.isDue(state.tick) && Math.abs(aim - barrel) < turnRate(state);
    return held && isDue && aim !== steps * AIM_LIMIT ? [{ type: 'turn', steps }] : [];
  }

  private point(state: State, presses: string[]): Command[] {
    const { pointer, sticks } = this.input;
    const isHeld = this.input.newestHeld('point') !== undefined;
    const isPress =
      presses.includes('point') || (isHeld && !this.wantsAimedShot && this.fireRepeat.isDue(state.tick));
    if (isPress) this.followsPointer = this.wantsAimedShot = true;
    if (sticks.right) this.followsPointer = false;
    const isDue = state.tick % POINT_TICKS === 0;
    let aim = sticks.right && isDue ? aimAlong(sticks.right) : state.shooter.aim;
    // Following the mouse before the shot has left would undo its lead.
    const isShooting = isHeld || this.wantsAimedShot || this.wantsShot;
    if (pointer && isPress) aim = aimToHit(state, pointer);
    else if (pointer && !pointer.isFinger && this.followsPointer && isDue && !isShooting)
      aim = aimToward(state, pointer);
    if (aim !== state.shooter.aim) return [{ type: 'turn', steps: (aim - state.shooter.aim) / AIM_STEP }];
    if (this.wantsAimedShot && aim === state.shooter.barrel) {
      this.wantsShot = true;
      this.wantsAimedShot = false;
    }
    return [];
  }

  // A press that comes while the gun reloads waits for it, rather than being refused.
  private shoot({ tick, shooter }: State): Command[] {
    this.wantsShot ||= this.input.newestHeld('fire') !== undefined && this.fireRepeat.isDue(tick);
    if (!this.wantsShot || tick < shooter.readyAt) return [];
    this.wantsShot = false;
    this.fireRepeat.start(tick);
    return [{ type: 'fire' }];
  }

  private steer({ shooter }: State, presses: string[]): Command[] {
    const direction = this.input.axis('left', 'right', presses);
    return direction === shooter.direction ? [] : [{ type: 'move', direction }];
  }

  decide(state: State): Command[] {
    const presses = this.input.takePresses();
    return [
      ...presses.flatMap((action) => this.answer(action, state)),
      ...this.keepTurning(state),
      ...this.point(state, presses),
      ...this.shoot(state),
      ...this.steer(state, presses),
    ];
  }
}
