// What players ask of a room.
import type { NextRequest } from 'next/server';
import * as z from 'zod';
import { MAX_TICKS } from '@/game/engine/definition';
import { isOnline } from '@/game/engine/match';
import type { Log } from '@/game/engine/recording';
import { rulesOf } from '@/game/engine/versions';
import { findGame } from '@/game/registry';
import { ApiError } from '@/lib/formats/api';
import { type Admission, type RoomView, SEAT_HEADER, type Side } from '@/lib/formats/races';
import { digest } from '../accounts/passwords';
import { visitor } from '../accounts/session';
import { countAttempt } from '../accounts/throttle';
import type { Database } from '../database/tables';
import { parse, readJson } from '../http/body';
import { clientAddress } from '../settings';
import { newsOf } from './news';
import { actOnRoom, referee } from './referee';
import { admit, leave, type Room, seatOf, setReady, viewOf } from './room';
import { takeBatch } from './round';
import { appendLog, insertRoom, type Stored } from './store';

/** After an outage, one batch may hold most of a race. */
const BATCH_KB = 1024;

const roomBody = z.object({
  game: z.string(),
  config: z.record(z.string(), z.unknown()).default({}),
  rules: z.int().min(1).default(1),
});
const joinBody = z.object({
  token: z.string().regex(/^[\w-]{20,100}$/, { error: 'A token has 20 to 100 letters and digits.' }),
});
const batchBody = z.object({
  seq: z.int().min(1),
  throughTick: z.int().min(0).max(MAX_TICKS),
  commands: z.custom<unknown[]>(Array.isArray),
});

function sideOf(request: NextRequest, room: Room): Side {
  const [token = '', visit] = request.headers.get(SEAT_HEADER)?.split('.') ?? [];
  return seatOf(room, digest(token), Number(visit));
}

const show = ({ room, version }: Stored): RoomView => viewOf(room, version, Date.now());

export async function openRoom(request: NextRequest): Promise<string> {
  const body = await readJson(request, roomBody);
  const game = findGame(body.game);
  if (!game?.race) throw new ApiError(400, 'invalid', 'This site has no such game to race in.');
  if (body.rules > game.rulesVersion)
    throw new ApiError(400, 'invalid', 'This site has no such version of the rules.');
  const config = parse(rulesOf(game, body.rules).config, body.config);
  if (!isOnline(game, config))
    throw new ApiError(400, 'invalid', 'A room needs a config whose mode is online.');
  await countAttempt(['rooms from', clientAddress(request.headers)], 500);
  return insertRoom({
    game: game.id,
    rulesVersion: body.rules,
    config,
    players: [null, null],
    rounds: 0,
    round: null,
  });
}

/** The client makes its token, so that a retry takes no second seat. */
export async function joinRoom(request: NextRequest, code: string): Promise<Admission> {
  const { token } = await readJson(request, joinBody);
  const account = await visitor(request);
  const stored = await actOnRoom(code, (room) => admit(room, digest(token), account));
  return { ...stored.result, ...(await newsOf(code, stored)) };
}

export async function getReady(request: NextRequest, code: string): Promise<RoomView> {
  const { isReady } = await readJson(request, z.object({ isReady: z.boolean() }));
  return show(await actOnRoom(code, (room, now) => setReady(room, sideOf(request, room), isReady, now)));
}

export async function leaveRoom(request: NextRequest, code: string): Promise<RoomView> {
  return show(await actOnRoom(code, (room) => leave(room, sideOf(request, room))));
}

/** A batch is stored first and replayed after, so that a replay only ever sees what is stored. */
export async function sendBatch(request: NextRequest, code: string, number: number): Promise<RoomView> {
  const { commands: entries, ...head } = await readJson(request, batchBody, BATCH_KB);
  const store = async (room: Room, now: number, db: Database): Promise<void> => {
    // A batch may still be on its way when its sender leaves, and the room is there for anyone to see.
    if (room.round?.number === number && room.round.result) return;
    const side = sideOf(request, room);
    const game = findGame(room.game);
    if (!game || room.round?.number !== number) return;
    const entry = z.tuple([z.int(), rulesOf(game, room.rulesVersion).command]);
    const commands: Log = entries.map((each) => parse(entry, each));

    if (takeBatch(room.round, side, { ...head, commands }, now)) {
      await appendLog(db, { code, round: number, side }, head.throughTick, commands);
    }
  };
  return show(await referee(code, await actOnRoom(code, store, { isRefereeNext: true })));
}
