import { sumOf } from '../../engine/math';
import { nextIndex } from '../../engine/random';
import { basesOf, homeOf } from '../bases';
import { buy, objectionToBuying } from '../buying';
import type { Emit } from '../commands';
import { jump } from '../cursors';
import { BEATS_PER_SECOND } from '../measures';
import { arrivalBeat, findRoom } from '../placing';
import type { Player, State, Target } from '../state';
import { nearestFreeBase } from './plans';

/** About as many as a person can reach between two salaries. */
const WALLS_A_SALARY = 4;
/** Holding this many bases draws a teleport. */
export const TELEPORT_BASES = 16;
const TELEPORT_REST_SECONDS = 20;
/** Boxes that land on one base. */
const PLATOON = 30;

export function wallFreeBases(state: State, player: Player, emit: Emit): void {
  for (let count = 0; count < WALLS_A_SALARY; count++) {
    const base = nearestFreeBase(state, homeOf(player.seat));
    if (!base || objectionToBuying(state, player, 'wall')) return;
    jump(player.cursor, base);
    buy(state, player, 'wall', emit);
  }
}

/** Drops the whole army on the bases of the rival who holds most, if that is enough. */
export function teleport(state: State, player: Player, emit: Emit): void {
  const { seat } = player;
  const holdings = state.players.map((each) => (each === player ? [] : basesOf(state, each.seat)));
  const most = Math.max(...holdings.map(({ length }) => length));
  const rival = state.players.find((each) => holdings[each.seat]?.length === most);
  const army = state.boxes.filter((box) => box.seat === seat && box.kind !== 'wall');
  if (!rival || most < TELEPORT_BASES || state.beat < player.teleportAt || army.length === 0) return;

  player.teleportAt = state.beat + TELEPORT_REST_SECONDS * BEATS_PER_SECOND;
  const bases = basesOf(state, rival.seat);
  for (let at = nextIndex(state.random, most); army.length > 0; at++) {
    const platoon = army.splice(0, PLATOON);
    const { x, y } = bases[at % most] as Target;
    const from = {
      x: sumOf(platoon, (box) => box.x) / platoon.length,
      y: sumOf(platoon, (box) => box.y) / platoon.length,
    };
    for (const box of platoon) {
      jump(box, findRoom(state, box.kind, { x, y }) ?? box);
      Object.assign(box, { target: null, detour: null, arrivesAt: arrivalBeat(state, seat, box) });
    }
    emit({ type: 'teleported', seat, onto: rival.seat, from, to: { x, y } });
  }
}
