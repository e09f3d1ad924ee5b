import { TICKS_PER_SECOND } from '../../engine/definition';
import type { Command, Emit } from '../commands';
import type { Skill } from '../skill';
import { obey } from '../orders';
import { skillOf } from '../rivals';
import { HUMAN, type Player, type State } from '../state';
import { choosePlacing, chooseSending } from './tree';

type Waits = Pick<Player, 'placeAt' | 'sendAt'>;

/** With nothing to do, it looks again after this many ticks. */
const GLANCE = 30;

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
    if (player.seat === HUMAN || player.isOut) continue;
    const order = nextOrder(state, player.seat, skillOf(state, player.seat), player);
    if (order) obey(state, player.seat, order, emit);
  }
}
