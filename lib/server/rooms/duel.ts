// The owner's side of the `/api/races` routes. They answer with the room as it is stored.
import { toRaceResult } from '@/game/engine/two-player-formats';
import { ApiError } from '@/lib/formats/api';
import { pieceOf } from '@/lib/formats/logs';
import type { Admission, CommandBatch, DuelNews, DuelView, Pair, RacerView, Side } from '@/lib/formats/races';
import { GRACE_MS } from '@/lib/formats/rooms';
import type { LiveRoom, Snapshot } from './live-room';
import { admit, type Arrival, leave, memberWith, type Pass } from './members';
import { parseLog } from './messages';
import { checkOrder, forfeit, isAhead, takeBatch } from './referee';
import { isPlaying, type Room, type Round } from './room';
import { setReady } from './start';

type RawBatch = Omit<CommandBatch, 'commands'> & { commands: unknown[] };

export type DuelRequest =
  /** `known` is how much of a round's logs the asker has. */
  | { action: 'look'; known?: { round: number; throughTicks: number[] } }
  | { action: 'join'; arrival: Arrival }
  | { action: 'ready'; pass: Pass; isReady: boolean }
  | { action: 'leave'; pass: Pass }
  | { action: 'batch'; pass: Pass; round: number; batch: RawBatch };

const both = <Each>(make: (side: Side) => Each): Pair<Each> => [make(0), make(1)];

function laneOf({ entrants, fields, clockMs }: Round, side: Side, storedAt: number): RacerView {
  const { name = '', forfeit: why } = entrants[side] ?? {};
  const { seq = 0, throughTick = 0, ticks = 0, isOver = false, silentMs = 0 } = fields[side] ?? {};
  const sent = entrants[1 - side]?.attacks.map(({ attack }) => attack) ?? [];
  const deadline = Math.round(storedAt + Math.max(0, -clockMs) + GRACE_MS - silentMs);
  return { name, seq, throughTick, ticks, isOver, sent, deadline, forfeit: why };
}

function duelView({ text, at, version }: Snapshot): DuelView {
  const { terms, members, round } = JSON.parse(text) as Room;
  const storedAt = performance.timeOrigin + at;
  const { game, rulesVersion, config } = terms;
  return {
    ...{ version, now: Math.round(performance.timeOrigin + performance.now()), game, rulesVersion, config },
    players: both((side) => {
      const member = members.find(({ seat }) => seat === side);
      return member ? { name: member.name, isReady: member.isReady } : null;
    }),
    round: round && {
      ...{ number: round.number, seed: round.terms.seed, startAt: Math.round(storedAt - round.clockMs) },
      result: round.ranking && toRaceResult(round.ranking),
      lanes: both((side) => laneOf(round, side, storedAt)),
    },
  };
}

function newsOf(stored: Snapshot, known?: { round: number; throughTicks: number[] }): DuelNews {
  const room = duelView(stored);
  const logs = both((side) => {
    const fromTick = (known?.round === room.round?.number && known?.throughTicks[side]) || 0;
    const log = { commands: stored.logs[side]?.commands ?? [], throughTick: stored.throughTicks[side] ?? 0 };
    return { fromTick, commands: pieceOf(log, fromTick).commands };
  });
  return { room, logs };
}

function takeNumberedBatch(
  live: LiveRoom,
  pass: Pass,
  number: number,
  { seq, throughTick, commands }: RawBatch,
): void {
  const { room } = live;
  // A batch may still be on its way when its sender leaves, and the room is there for anyone to see.
  if (room.round?.number === number && room.round.ranking) return;
  const { id } = memberWith(room, pass);
  if (room.round?.number !== number) return;
  const { round } = room;
  const side = round.entrants.findIndex(({ member }) => member === id);
  const [entrant, field, log] = [round.entrants[side], round.fields[side], live.logs[side]];
  const batch = { fromTick: log?.throughTick ?? 0, throughTick, commands: parseLog(round, commands) };
  if (!entrant || !field || !log || field.isOver || seq <= field.seq) return;
  if (seq !== field.seq + 1) throw new ApiError(409, 'out_of_order', `Batch ${field.seq + 1} comes next.`);
  checkOrder(batch);
  // Such a client sends nothing twice, so a batch that comes too early cannot be left for later.
  if (isAhead(round, throughTick)) return forfeit(room, [entrant], 'ahead');
  takeBatch(room, side, log, batch);
  if (isPlaying(room)) field.seq = seq;
}

export async function answerDuel(
  live: LiveRoom,
  request: DuelRequest,
): Promise<DuelView | DuelNews | Admission> {
  const { room } = live;
  if (!room.isDuel)
    throw new ApiError(404, 'not_found', 'This room is for more than two. Open it at /room/ and its code.');
  if (request.action === 'look') return newsOf(live.stored, request.known);
  // The last round's result must be stored before its logs make way.
  if (request.action === 'join' || request.action === 'ready') await live.store();
  if (request.action === 'join') {
    const { seat, visit } = admit(room, { ...request.arrival, isPolling: true });
    await live.store();
    return { side: seat as Side, visit, ...newsOf(live.stored) };
  }
  if (request.action === 'batch') takeNumberedBatch(live, request.pass, request.round, request.batch);
  else if (request.action === 'ready') setReady(room, memberWith(room, request.pass), request.isReady);
  else leave(room, memberWith(room, request.pass));
  await live.settle();
  return duelView(live.stored);
}
