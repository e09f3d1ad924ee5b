// A room's rules, as plain functions of its stored document and the time.
import { randomInt } from 'node:crypto';
import { type AnyConfig, MAX_SEED } from '@/game/engine/definition';
import { ApiError } from '@/lib/formats/api';
import { COUNTDOWN_MS, type Pair, type RoomView, type Side } from '@/lib/formats/races';
import { deadlineOf, forfeit, type Racer, newRacer, type Round } from './round';

export interface Player {
  tokenHash: string;
  /** Only the newest load of a seat's page may play it. */
  visit: number;
  name: string;
  accountId?: string;
  isReady: boolean;
}

export interface Room {
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  players: Pair<Player | null>;
  rounds: number;
  round: Round | null;
}

export function isRacing(room: Room): room is Room & { round: Round } {
  return room.round !== null && !room.round.result;
}

/** Seats a newcomer, or gives a seat back to the holder of its token. */
export function admit(
  room: Room,
  tokenHash: string,
  account?: { id: string; name: string },
): { side: Side; visit: number } {
  const own = room.players.findIndex((player) => player?.tokenHash === tokenHash);
  const side = (own < 0 ? room.players.indexOf(null) : own) as Side | -1;
  if (side === -1) throw new ApiError(409, 'room_full', 'This room is full: two players are already in it.');
  // A newcomer is not shown the round that others played before.
  if (own < 0) room.round = null;
  const name = account?.name ?? `Guest ${side + 1}`;
  const player = (room.players[side] ??= {
    tokenHash,
    visit: 0,
    name,
    accountId: account?.id,
    isReady: false,
  });
  return { side, visit: ++player.visit };
}

export function seatOf(room: Room, tokenHash: string, visit: number): Side {
  const side = room.players.findIndex((player) => player?.tokenHash === tokenHash);
  if (side < 0) throw new ApiError(403, 'no_seat', 'You have no seat in this room.');
  if (room.players[side]?.visit !== visit)
    throw new ApiError(409, 'replaced', 'Your seat is now being played in another tab.');
  return side as Side;
}

/** Starts the countdown once both are ready. */
export function setReady(room: Room, side: Side, isReady: boolean, now: number): void {
  const player = room.players[side];
  if (!player || isRacing(room)) return;
  player.isReady = isReady;
  const [first, second] = room.players;
  if (!first?.isReady || !second?.isReady) return;
  first.isReady = second.isReady = false;
  const startAt = now + COUNTDOWN_MS;
  const lanes: Pair<Racer> = [newRacer(first, startAt), newRacer(second, startAt)];
  room.round = { number: ++room.rounds, seed: randomInt(MAX_SEED), startAt, watchedAt: now, lanes };
}

/** To leave a race that one is still playing forfeits it. One whose game has ended keeps their result. */
export function leave(room: Room, side: Side): void {
  if (isRacing(room) && !room.round.lanes[side].isOver) forfeit(room.round, [side], 'left');
  if (!isRacing(room)) room.players[side] = null;
}

function both<From, To>([first, second]: Pair<From>, convert: (each: From) => To): Pair<To> {
  return [convert(first), convert(second)];
}

/** What anyone with the link may see: no token and no account. */
export function viewOf(
  { game, rulesVersion, config, players, round }: Room,
  version: number,
  now: number,
): RoomView {
  return {
    ...{ version, now, game, rulesVersion, config },
    players: both(players, (player) => player && { name: player.name, isReady: player.isReady }),
    round: round && {
      number: round.number,
      seed: round.seed,
      startAt: round.startAt,
      result: round.result,
      lanes: both(round.lanes, (racer) => {
        const { name, seq, throughTick, ticks, isOver, sent } = racer;
        return {
          name,
          seq,
          throughTick,
          ticks,
          isOver,
          sent,
          deadline: deadlineOf(racer),
          forfeit: racer.forfeit,
        };
      }),
    },
  };
}
