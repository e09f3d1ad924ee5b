// Tells every instance that a room has changed. Only its code travels; listeners read the rest.
import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import pg from 'pg';
import { database } from '../database/database';
import { shared } from '../shared';

const CHANNEL = 'kuvid_rooms';
const RETRY_MS = 1000;

function listenToPostgres(connectionString: string, rooms: EventEmitter): void {
  const client = new pg.Client({ connectionString, keepAlive: true });
  client.on('notification', ({ payload }) => rooms.emit(`room ${payload}`));
  client.on('error', () => void client.end());
  client.once('end', () => setTimeout(() => listenToPostgres(connectionString, rooms), RETRY_MS).unref());
  client
    .connect()
    .then(() => client.query(`LISTEN ${CHANNEL}`))
    // Whatever was sent meanwhile was missed.
    .then(() => rooms.eventNames().forEach((name) => rooms.emit(name)))
    .catch(() => client.end());
}

function bus(): EventEmitter {
  return shared('room bus', () => {
    const rooms = new EventEmitter().setMaxListeners(0);
    if (process.env.DATABASE_URL) listenToPostgres(process.env.DATABASE_URL, rooms);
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
