import { countAttempt } from '../accounts/throttle';
import { clientAddress } from '../addresses';
import { hub, serverFull } from './hub';
import type { Room } from './room';
import { insertRoom } from './store';

/** Gives its code. */
export async function openRoom({ headers }: Request, room: Room): Promise<string> {
  if (hub().isFull) throw serverFull();
  await countAttempt(['rooms from', clientAddress(headers)], 500);
  return insertRoom(room);
}
