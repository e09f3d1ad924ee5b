// An autosave's state as it was up to a minute ago, which spares Continue the replay of a long game. It is only a
// shortcut: it never leaves the device, and another release, whose states may differ, replays the recording.
import type { Checkpoint } from '@/game/engine/replay';
import { database, transact } from './database';
import { type Version, type WholeSave } from './schema';

const RELEASE = process.env.RELEASE_ID ?? '';

/** Stores nothing if the save has changed since this version. */
export function writeCheckpoints({ id, stamp }: Version, fields: Checkpoint[]): Promise<void> {
  return transact(async (change) => {
    if ((await change.objectStore('saves').get(id))?.stamp === stamp)
      await change.objectStore('checkpoints').put({ release: RELEASE, fields }, id);
  });
}

/** One for each field, or none. */
export async function readCheckpoints({ id, recording }: WholeSave): Promise<Checkpoint[]> {
  const { release, fields = [] } = (await (await database()).get('checkpoints', id)) ?? {};
  // Another tab may have played on since the save was read.
  const isAhead = [recording, ...(recording.rivals ?? [])].some(
    ({ ticks }, index) => (fields[index]?.ticks ?? 0) > ticks,
  );
  return release === RELEASE && !isAhead ? fields : [];
}
