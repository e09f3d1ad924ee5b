import type { Random } from '../engine/random';
import type { Config } from './config';
import type { IslandMap } from './map/format';
import type { Route } from './map/routes';
import type { Rules } from './versions';

/** The first person's seat, whose score is the game's. At a table more people follow, and computers have the rest. */
export const HUMAN = 0;
/** The side of a fort that nobody holds. */
export const NEUTRAL = 4;

export function isPerson({ config }: Pick<State, 'config'>, seat: number): boolean {
  return seat < (config.people ?? 1);
}

export interface Card {
  id: number;
  value: number;
}

export interface Town {
  id: number;
  owner: number | null;
  isFort: boolean;
  /** Who held it before its owner. */
  takenFrom: number | null;
  /** In the order of their coming. The first is the stationed card. */
  cards: Card[];
}

export interface Player {
  seat: number;
  hand: Card[];
  /** A stream each, so that nobody's play changes another's cards. */
  deck: Random;
  /** The tick of the next draw, and for a computer the first at which it may place and send again. */
  drawAt: number;
  placeAt: number;
  sendAt: number;
  isOut: boolean;
  /** The last tick at which they were in. */
  lastedTo: number;
  /** The fights for a town that they have begun, and those of them that took it. */
  attacks: number;
  attacksWon: number;
}

export interface Carrier {
  id: number;
  owner: number;
  /** In fighting order. */
  cards: Card[];
  /** The two ends of the road that it is on, and the steps that it has gone along it. */
  from: number;
  to: number;
  along: number;
  target: number;
  /** The id of the fight that holds it up. */
  fight: number | null;
}

export interface Fight {
  id: number;
  /** Null on a road. */
  town: number | null;
  /** At a fort: its garrison as the fight began. */
  garrison?: Card[];
  /** The seat that began it. */
  attacker: number;
  /** Ids, in order of arrival. */
  carriers: number[];
  /** The seats that still have cards here. The first two are duelling. */
  sides: number[];
  /** The tick at which that duel is decided. */
  duelAt: number;
}

export interface State {
  config: Config;
  rules: Rules;
  map: IslandMap;
  routes: Route[][];
  tick: number;
  /** For cards, carriers and fights. */
  nextId: number;
  players: Player[];
  towns: Town[];
  carriers: Carrier[];
  fights: Fight[];
  /** A dead heat has no winner. */
  ending: { by: 'conquest' | 'time'; winner: number | null } | null;
  /** The person's, for the results. */
  tally: { townsTaken: number; duelsWon: number; duelsLost: number };
}
