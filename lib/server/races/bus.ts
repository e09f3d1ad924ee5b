// Tells every instance that a room has changed. Only its code travels; listeners read the rest.
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import { database } from '../database/database';
import { connectionSettings, SILENCE_MS } from '../database/postgres';
import { shared } from '../shared';

const CHANNEL = 'kuvid_rooms';
const RETRY_MS = 1000;

/** Listens until the connection fails. */
async function listenOn(client: pg.Client, rooms: EventEmitter): Promise<void> {
  const lost = new AbortController();
  client.on('notification', ({ payload }) => rooms.emit(`room ${payload}`)).on('error', () => lost.abort());
  await client.connect();
  await client.query(`LISTEN ${CHANNEL}`);
  // Whatever was sent meanwhile was missed.
  for (const name of rooms.eventNames()) rooms.emit(name);
  // Asking again changes nothing, but tells a quiet connection from a dead one.
  for (;;) {
    await sleep(SILENCE_MS / 3, undefined, { signal: lost.signal, ref: false });
    await client.query(`LISTEN ${CHANNEL}`);
  }
}

async function listenToPostgres(url: string, rooms: EventEmitter): Promise<void> {
  for (;;) {
    const client = new pg.Client(connectionSettings(url));
    await listenOn(client, rooms).catch(() => void client.end());
    await sleep(RETRY_MS, undefined, { ref: false });
  }
}

function bus(): EventEmitter {
  return shared('room bus', () => {
    const rooms = new EventEmitter().setMaxListeners(0);
    if (process.env.DATABASE_URL) void listenToPostgres(process.env.DATABASE_URL, rooms);
    return rooms;
  });
}

export async function publish(code: string): Promise<void> {
  if (process.env.DATABASE_URL) await sql`select pg_notify(${CHANNEL}, ${code})`.execute(await database());
  else bus().emit(`room ${code}`);
}

export function subscribe(code: string, onChange: () => void): () => void {
  bus().on(`room ${code}`, onChange);
  return () => bus().off(`room ${code}`, onChange);
}
