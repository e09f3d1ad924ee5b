import { at } from './at';
import type { Emit } from './commands';
import { fightAt } from './towns';
import { joinFight, startFight } from './fights';
import { routeOf } from './map/routes';
import { holderOf } from './regions';
import { type Carrier, HUMAN, type State, type Town } from './state';

/** What does not fit in the town goes to the hand, and what does not fit there is discarded. */
function unload(state: State, carrier: Carrier, town: Town, emit: Emit): void {
  const { cards, owner: seat } = carrier;
  const { hand } = at(state.players, seat);
  town.cards.push(...cards.splice(0, state.config.townLimit - town.cards.length));
  hand.push(...cards.splice(0, state.config.handLimit - hand.length));
  if (cards.length > 0) emit({ type: 'discarded', seat, town: town.id, cards });
  state.carriers = state.carriers.filter((each) => each !== carrier);
}

function occupy(state: State, carrier: Carrier, town: Town, emit: Emit): void {
  const seat = carrier.owner;
  const loser = town.owner;
  town.owner = seat;
  town.takenFrom = loser;
  if (seat === HUMAN) state.tally.townsTaken++;
  unload(state, carrier, town, emit);
  const hasRegion = holderOf(state, at(state.map.towns, town.id).region) === seat;
  emit({ type: 'took', seat, town: town.id, loser, hasRegion });
}

/** A carrier at the end of a road deals with the town as it is now, whatever it was when it set out. */
export function arrive(state: State, carrier: Carrier, emit: Emit): void {
  const town = at(state.towns, carrier.to);
  const fight = fightAt(state, town.id);
  if (fight) return joinFight(fight, carrier);
  if (town.owner !== carrier.owner)
    return town.cards.length > 0
      ? startFight(state, town.id, [carrier], emit)
      : occupy(state, carrier, town, emit);
  if (town.id === carrier.target) {
    unload(state, carrier, town, emit);
    return emit({ type: 'joined', seat: carrier.owner, town: town.id });
  }
  carrier.from = town.id;
  carrier.to = routeOf(state.routes, town.id, carrier.target).next;
  carrier.along = 0;
}
