import { arrive } from './arriving';
import type { Emit } from './commands';
import { joinFight, startFight } from './fights';
import { routeOf } from './map/routes';
import { skillOf } from './rivals';
import { type Carrier, isPerson, type State } from './state';

/** Steps a tick. */
function speedOf(state: State, seat: number): number {
  const { speed } = state.config;
  return isPerson(state, seat) ? speed : Math.round((speed * skillOf(state, seat).rivalSpeed) / 100);
}

/** How far along a carrier's road another is, or −1 if it is on another road. */
function placeOf(other: Carrier, { from, to }: Carrier, length: number): number {
  if (other.from === from && other.to === to) return other.along;
  return other.from === to && other.to === from ? length - other.along : -1;
}

function move(state: State, carrier: Carrier, emit: Emit): void {
  const { length } = routeOf(state.routes, carrier.from, carrier.to);
  let reach = Math.min(length, carrier.along + speedOf(state, carrier.owner));
  let met: Carrier | undefined;
  for (const other of state.carriers) {
    if (other.fight === null && other.owner === carrier.owner) continue;
    const place = placeOf(other, carrier, length);
    if (place < carrier.along || place > reach || (met && place === reach)) continue;
    // One that has gone the whole length is at the town's gate, and off the road.
    if (other.along < length) [met, reach] = [other, place];
  }
  carrier.along = reach;
  if (reach === length) return arrive(state, carrier, emit);
  if (!met) return;
  const fight = state.fights.find(({ id }) => id === met.fight);
  if (fight) joinFight(fight, carrier);
  else startFight(state, null, [met, carrier], emit);
}

/** One at a time, so that two can never pass through each other within a tick. */
export function moveCarriers(state: State, emit: Emit): void {
  for (const carrier of state.carriers) if (carrier.fight === null) move(state, carrier, emit);
}
