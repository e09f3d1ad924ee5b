import { type Point, sumOf } from '../engine/math';
import { claimFreeBase, NEVER } from './bases';
import type { Emit, Objection } from './commands';
import { limitOf, MAX_LIMIT, seatCount } from './config';
import { type Kind, TRAITS } from './kinds';
import { SEAT_NAMES, type SeatIndex } from './measures';
import { arrivalBeat, findRoom } from './placing';
import type { Box, Player, State } from './state';
import { populationOf } from './statistics';

/** The most walls that a player may have. They take no population, so they need a limit of their own. */
const MAX_WALLS = 40;

/**
 * The population limit is on the total. With it off, each seat has an equal share of what the field holds; version 1
 * shares the limit out too.
 */
export function populationToSpare({ config, players, rules }: State, player: Player): number {
  const limit = Math.min(MAX_LIMIT, limitOf(config, 'population'));
  if (!config.populationLimitOn || !rules.hasCommonLimit)
    return Math.floor(limit / seatCount(config)) - populationOf(player);
  return limit - sumOf(players, populationOf);
}

export function objectionToBuying(state: State, player: Player, kind: Kind): string | undefined {
  const { name, cost, population } = TRAITS[kind];
  const who = SEAT_NAMES[player.seat];
  if (player.isOut) return `${who} is out of the match.`;
  if (player.spawned >= limitOf(state.config, 'spawn')) return `${who} has reached the spawn limit.`;
  if (player.money < cost) return `${who} needs $${cost} for ${name}.`;
  if (kind === 'wall' && player.counts.wall >= MAX_WALLS) return `${who} has all ${MAX_WALLS} walls.`;
  if (population > populationToSpare(state, player)) return `${who} has no population to spare.`;
  return undefined;
}

export function addBox(state: State, seat: SeatIndex, kind: Kind, place: Point): Box {
  const { size, health } = TRAITS[kind];
  const box: Box = {
    id: state.nextId++,
    x: place.x,
    y: place.y,
    lastX: place.x,
    lastY: place.y,
    seat,
    kind,
    size,
    health,
    hitAt: NEVER,
    target: null,
    detour: null,
    arrivesAt: arrivalBeat(state, seat, place),
    readyAt: 0,
    gone: false,
  };
  state.boxes.push(box);
  state.players[seat].counts[kind]++;
  return box;
}

/** At the player's cursor. */
export function buy(state: State, player: Player, kind: Kind, emit: Emit): Objection {
  const objection = objectionToBuying(state, player, kind);
  if (objection) return objection;
  const { seat, cursor, control } = player;
  const place = findRoom(state, kind, cursor);
  if (!place) return 'There is no room for a box here.';
  player.money -= TRAITS[kind].cost;
  player.spawned++;
  addBox(state, seat, kind, place);
  emit({ type: 'bought', seat, kind, isHuman: control === 'human', ...place });
  claimFreeBase(state, seat, cursor, emit);
}
