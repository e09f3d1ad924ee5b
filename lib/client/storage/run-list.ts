// Thousands of runs take a quarter of a second to read one by one. So once read they are also kept as one text, in
// which runs by the same rules share their config.
import type { AnyConfig } from '@/game/engine/definition';
import { database } from './database';
import { type StoredRun } from './schema';
import { currentOwner } from './owner';

/** More at once would hold up a frame. */
const PAGE = 250;

interface Packed {
  owner: string;
  configs: AnyConfig[];
  runs: (Omit<StoredRun, 'config'> & { config: number })[];
}

async function pack(owner: string): Promise<Packed> {
  const { store } = (await database()).transaction('runs');
  const { configs, runs }: Packed = { owner, configs: [], runs: [] };
  const places = new Map<string, number>();
  for (let isFull = true; isFull;) {
    const page = await store.getAll(
      IDBKeyRange.bound([owner, runs.at(-1)?.id ?? ''], [owner, []], true),
      PAGE,
    );
    for (const run of page) {
      const text = JSON.stringify(run.config);
      const config = places.get(text) ?? configs.push(run.config) - 1;
      places.set(text, config);
      runs.push({ ...run, config });
    }
    isFull = page.length === PAGE;
  }
  return { owner, configs, runs: runs.sort((a, b) => b.finishedAt - a.finishedAt) };
}

/** Keeps nothing if the runs have changed meanwhile. */
async function keep(packed: Packed, stamp: string | undefined): Promise<void> {
  const { store, done } = (await database()).transaction('runList', 'readwrite');
  const write = async (): Promise<unknown> =>
    (await store.get('stamp')) === stamp && store.put(JSON.stringify(packed), 'packed');
  await Promise.all([write(), done]);
}

async function read(owner: string, stamp: string | undefined): Promise<StoredRun[]> {
  const text = await (await database()).get('runList', 'packed');
  const kept = text === undefined ? undefined : (JSON.parse(text) as Packed);
  const packed = kept?.owner === owner ? kept : await pack(owner);
  if (packed !== kept && packed.runs.length > PAGE) keep(packed, stamp).catch(() => {});
  return packed.runs.map((run) => ({ ...run, config: packed.configs[run.config] as AnyConfig }));
}

let lastRead: { key: string; runs: Promise<StoredRun[]> } | undefined;

/** Newest first. It is the same list until the runs change, so leave it as it is. */
export async function listRuns(): Promise<StoredRun[]> {
  const db = await database();
  const [owner, stamp] = await Promise.all([currentOwner(), db.get('runList', 'stamp')]);
  const key = `${owner} ${stamp}`;
  if (lastRead?.key !== key) {
    lastRead = { key, runs: read(owner, stamp) };
    lastRead.runs.catch(() => (lastRead = undefined));
  }
  return lastRead.runs;
}
