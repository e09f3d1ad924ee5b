import { TICKS_PER_SECOND } from '../../engine/definition';
import type { Command, Emit, Place, Send } from '../commands';
import type { Skill } from '../skill';
import { obey } from '../orders';
import { skillOf } from '../rivals';
import { isPerson, type Player, type State } from '../state';
import { arm, attackToWin, defend, gather, storm, strikeBack } from './tactics';
import { attackByNumbers, buildUp, settle } from './tree';

type Waits = Pick<Player, 'placeAt' | 'sendAt'>;

/** With nothing to do, it looks again after this many ticks. */
const GLANCE = 30;

/** The decision tree, in two halves. The first branch that has an order gives it. */
export function chooseSending(state: State, seat: number, skill: Skill): Send | undefined {
  const branches = state.rules.hasTactics
    ? [settle, strikeBack, attackToWin, attackByNumbers, gather, storm]
    : [settle, attackByNumbers];
  return branches.reduce<Send | undefined>((order, branch) => order ?? branch(state, seat, skill), undefined);
}

export function choosePlacing(state: State, seat: number, skill: Skill): Place | undefined {
  return (
    (state.rules.hasTactics ? (defend(state, seat) ?? arm(state, seat, skill)) : undefined) ??
    buildUp(state, seat, skill)
  );
}

/** A seat's next order, if a wait is over and the tree has one. Updates `waits`. */
export function nextOrder(state: State, seat: number, skill: Skill, waits: Waits): Command | undefined {
  if (state.tick >= waits.sendAt) {
    const order = chooseSending(state, seat, skill);
    waits.sendAt = state.tick + (order ? skill.rivalSendWait * TICKS_PER_SECOND : GLANCE);
    if (order) return order;
  }
  if (state.tick < waits.placeAt) return undefined;
  const order = choosePlacing(state, seat, skill);
  waits.placeAt = state.tick + (order ? skill.rivalPlaceWait * TICKS_PER_SECOND : GLANCE);
  return order;
}

export function playComputers(state: State, emit: Emit): void {
  for (const player of state.players) {
    if (isPerson(state, player.seat) || player.isOut) continue;
    const order = nextOrder(state, player.seat, skillOf(state, player.seat), player);
    if (order) obey(state, player.seat, order, emit);
  }
}
