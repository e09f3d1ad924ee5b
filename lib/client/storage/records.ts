// A save or a run spans several stores. These steps of a transaction keep them in agreement.
import { v4 as uuid } from 'uuid';
import { sumOf } from '@/game/engine/math';
import type { FieldRecording, Log } from '@/game/engine/recording';
import type { Change, StoredRun, StoredSave, WholeSave } from './schema';

const piecesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

function withoutCommands<Field extends FieldRecording>(field: Field): Omit<Field, 'commands'> {
  const outline: Omit<Field, 'commands'> & { commands?: Log } = { ...field };
  delete outline.commands;
  return outline;
}

/** With `earlier`, an earlier point of the same game under the same id, only the commands since then are written. */
export async function putSave(
  change: Change,
  { recording, ...facts }: WholeSave,
  earlier?: StoredSave,
): Promise<void> {
  const { rivals, ...own } = recording;
  const logs = [own, ...(rivals ?? [])].map(({ commands }) => commands);
  const added = logs.map((log, index) => log.slice(earlier?.lengths[index]));
  const pieces = change.objectStore('logs');
  await Promise.all([
    !earlier && pieces.delete(piecesOf(facts.id)),
    !earlier && change.objectStore('checkpoints').delete(facts.id),
    added.some((log) => log.length > 0) &&
      pieces.put(JSON.stringify(added), [facts.id, sumOf(earlier?.lengths ?? [], (length) => length)]),
    change.objectStore('saves').put({
      ...facts,
      outline: { ...withoutCommands(own), ...(rivals && { rivals: rivals.map(withoutCommands) }) },
      lengths: logs.map(({ length }) => length),
    }),
  ]);
}

export async function withRecording(change: Change, save: StoredSave): Promise<StoredSave & WholeSave> {
  const texts = await change.objectStore('logs').getAll(piecesOf(save.id));
  const pieces = texts.map((text) => JSON.parse(text) as Log[]);
  const logOf = (index: number): Log => pieces.flatMap((logs) => logs[index] ?? []);
  const { rivals, ...own } = save.outline;
  const others = rivals?.map((rival, index) => ({ ...rival, commands: logOf(index + 1) }));
  return { ...save, recording: { ...own, commands: logOf(0), ...(others && { rivals: others }) } };
}

export async function dropSave(change: Change, id: string): Promise<void> {
  await Promise.all([
    change.objectStore('saves').delete(id),
    change.objectStore('checkpoints').delete(id),
    change.objectStore('logs').delete(piecesOf(id)),
  ]);
}

/** Tells every tab that the runs which it has read are out of date. */
export async function restampRuns(change: Change): Promise<void> {
  const list = change.objectStore('runList');
  await Promise.all([list.put(uuid(), 'stamp'), list.delete('packed')]);
}

/** More at once would hold up a frame. */
const RUNS_AT_ONCE = 50;

export async function putRuns(change: Change, runs: readonly StoredRun[]): Promise<void> {
  const store = change.objectStore('runs');
  const put = (run: StoredRun): Promise<unknown> =>
    store.put({ ...run, unsentBy: run.pending ? run.owner : undefined });
  for (let from = 0; from < runs.length; from += RUNS_AT_ONCE)
    await Promise.all(runs.slice(from, from + RUNS_AT_ONCE).map(put));
  await restampRuns(change);
}

/** A recording goes with the last owner who has its run. */
export async function dropRuns(change: Change, owner: string, ids: readonly string[]): Promise<void> {
  const runs = change.objectStore('runs');
  for (const id of ids) await runs.delete([owner, id]);
  const kept = new Set((await runs.getAllKeys()).map(([, id]) => id));
  for (const id of ids) if (!kept.has(id)) await change.objectStore('recordings').delete(id);
  await restampRuns(change);
}
