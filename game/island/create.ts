import { TICKS_PER_SECOND } from '../engine/definition';
import { createRandom } from '../engine/random';
import type { Config } from './config';
import { drawCard, drawTicks } from './drawing';
import { isFort } from './map/format';
import { findRoutes } from './map/routes';
import { mapOf } from './map/shipped';
import { skillOf } from './rivals';
import type { State } from './state';
import { rulesIn } from './versions';

export function create(config: Config, seed: number, rulesVersion: number = 2): State {
  const map = mapOf(config.map, rulesVersion);
  const rules = rulesIn(rulesVersion);
  const homes = map.homes.slice(0, config.rivals + 1);
  const state: State = {
    config,
    rules,
    map,
    routes: findRoutes(map),
    tick: 0,
    nextId: 0,
    players: homes.map((_, seat) => ({
      seat,
      hand: [],
      deck: createRandom(seed, `deck ${seat}`),
      drawAt: drawTicks({ map, config }, seat),
      placeAt: skillOf({ map, config }, seat).rivalPlaceWait * TICKS_PER_SECOND,
      sendAt: skillOf({ map, config }, seat).rivalSendWait * TICKS_PER_SECOND,
      isOut: false,
      lastedTo: 0,
      attacks: 0,
      attacksWon: 0,
    })),
    towns: map.towns.map(({ holder = Infinity }, id) => ({
      id,
      owner: homes.includes(id) ? homes.indexOf(id) : holder < homes.length ? holder : null,
      isFort: isFort(map, id) || (rules.homeGuard !== null && map.homes.includes(id)),
      takenFrom: null,
      cards: [],
    })),
    carriers: [],
    fights: [],
    ending: null,
    tally: { townsTaken: 0, duelsWon: 0, duelsLost: 0 },
  };
  for (const player of state.players)
    player.hand = Array.from({ length: config.startCards }, () => drawCard(state, player));
  for (const town of state.towns) {
    const isVacant = town.owner === null && map.homes.includes(town.id);
    const values = isVacant
      ? rules.homeGuard
      : (town.owner !== null || town.isFort) && map.towns[town.id]?.cards;
    town.cards = (values || []).map((value) => ({ id: state.nextId++, value }));
  }
  return state;
}
