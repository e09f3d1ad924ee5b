import { createHash } from 'node:crypto';
import { fixture } from '../server/fixture';

/** For each released recording, a hash of what players see when it has played out. A hash is never changed. */
export const PINNED = fixture('endings.json');

export const hashOf = (visible) =>
  createHash('sha256').update(JSON.stringify(visible)).digest('hex').slice(0, 32);
