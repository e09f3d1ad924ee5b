// What the `/api/races` routes ask of a room's owner.
import type { NextRequest } from 'next/server';
import * as z from 'zod';
import { MAX_TICKS } from '@/game/engine/definition';
import { isOnline } from '@/game/engine/match';
import { ApiError } from '@/lib/formats/api';
import { type DuelNews, SEAT_HEADER } from '@/lib/formats/races';
import { choiceSchema, memberToken } from '@/lib/formats/rooms';
import { digest } from '../accounts/passwords';
import { visitor } from '../accounts/session';
import { parse, readJson } from '../http/body';
import { hub } from './hub';
import type { Pass } from './members';
import { openRoom } from './open';
import { newRoom } from './room';
import { checkChoice, gameOf } from './terms';

/** After an outage, one batch may hold most of a race. */
const BATCH_KB = 1024;

const batchBody = z.object({
  seq: z.int().min(1),
  throughTick: z.int().min(0).max(MAX_TICKS),
  commands: z.custom<unknown[]>(Array.isArray),
});

function passOf({ headers }: Request): Pass {
  const [token = '', visit] = headers.get(SEAT_HEADER)?.split('.') ?? [];
  return { tokenHash: digest(token), visit: Number(visit) || 0 };
}

export async function openDuel(request: NextRequest): Promise<string> {
  const body = await readJson(request, choiceSchema.pick({ game: true, config: true, rules: true }));
  const game = gameOf({ game: body.game, rulesVersion: body.rules });
  if (!isOnline(game, parse(game.config, body.config)))
    throw new ApiError(400, 'invalid', 'A room needs a config whose mode is online.');
  return openRoom(request, newRoom(checkChoice({ ...body, isTable: false }), true));
}

/** The room, with what its logs have gained since `last`. */
export async function readDuel(code: string, last?: DuelNews): Promise<DuelNews> {
  const round = last?.room.round;
  const known = round
    ? { round: round.number, throughTicks: round.lanes.map(({ throughTick }) => throughTick) }
    : undefined;
  return (await hub().ask(code, 'duel', { action: 'look', known })) as DuelNews;
}

/** The client makes its token, so that a retry takes no second seat. */
export async function joinDuel(request: NextRequest, code: string): Promise<object> {
  const { token } = await readJson(request, z.object({ token: memberToken }));
  const known = await visitor(request);
  const account = known && { id: known.id, name: known.name };
  return hub().ask(code, 'duel', { action: 'join', arrival: { tokenHash: digest(token), account } });
}

export async function getReady(request: NextRequest, code: string): Promise<object> {
  const { isReady } = await readJson(request, z.object({ isReady: z.boolean() }));
  return hub().ask(code, 'duel', { action: 'ready', pass: passOf(request), isReady });
}

export function leaveDuel(request: NextRequest, code: string): Promise<object> {
  return hub().ask(code, 'duel', { action: 'leave', pass: passOf(request) });
}

export async function sendBatch(request: NextRequest, code: string, round: number): Promise<object> {
  const batch = await readJson(request, batchBody, BATCH_KB);
  return hub().ask(code, 'duel', { action: 'batch', pass: passOf(request), round, batch });
}
