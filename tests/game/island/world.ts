import { island } from '@/game/island/definition';

/** West – Mid – East in a line, with North and South off Mid. Every road is 24 units: 240 ticks. */
export const CROSS =
  'v1-left_right-west.20.50.1_mid.44.50.1_east.68.50.2_north.44.26.2_south.44.74.2-1.2_2.3_2.4_2.5-1_3_4_5';
export const WEST = 0;
export const MID = 1;
export const EAST = 2;
export const NORTH = 3;
export const SOUTH = 4;

/** A tiny real game, with no walls until a test builds them. Unless `isLive`, nobody draws and the computers sit still. */
export function world(changes = {}, isLive = false) {
  const state = island.create(island.config.parse({ map: CROSS, rivals: 1, startCards: 0, ...changes }), 1);
  for (const town of state.towns)
    Object.assign(town, { isFort: false }, town.owner === null && { cards: [] });
  if (!isLive)
    for (const player of state.players) Object.assign(player, { drawAt: 1e9, placeAt: 1e9, sendAt: 1e9 });
  const events = [];
  const make = (values) => values.map((value) => ({ id: state.nextId++, value }));
  const step = (commands) => island.step(state, commands, (event) => events.push(structuredClone(event)));
  return {
    state,
    events,
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) step([]);
    },
    /** Takes a tick, and gives the reason if it is refused. */
    order(command) {
      const from = events.length;
      step([command]);
      return events.slice(from).find(({ type }) => type === 'refused')?.reason;
    },
    deal(values, seat = 0) {
      state.players[seat].hand = make(values);
      return state.players[seat].hand.map(({ id }) => id);
    },
    hold(town, owner, values = []) {
      Object.assign(state.towns[town], { owner, cards: make(values) });
      return state.towns[town].cards.map(({ id }) => id);
    },
    march(owner, values, from, to, { target = to, along = 0 } = {}) {
      state.carriers.push({
        id: state.nextId++,
        owner,
        cards: make(values),
        from,
        to,
        along,
        target,
        fight: null,
      });
    },
    town: (id) => [state.towns[id].owner, values(state.towns[id].cards)],
    hand: (seat = 0) => values(state.players[seat].hand),
    carriers: () => state.carriers.map(({ owner, cards }) => [owner, values(cards)]),
    of: (type) => events.filter((event) => event.type === type),
  };
}

const values = (cards) => cards.map(({ value }) => value);
