// Each step knows the shapes of its own two versions, and imports no live code.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { v4 as uuid } from 'uuid';

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

function createStores(db: IDBPDatabase): void {
  db.createObjectStore('saves', { keyPath: 'id' }).createIndex('owner', 'owner');
  db.createObjectStore('runs', { keyPath: ['owner', 'id'] }).createIndex('owner', 'owner');
  for (const name of ['recordings', 'cursors', 'settings', 'account']) db.createObjectStore(name);
}

/** In version 1 a save holds its whole recording. */
async function splitSaves(db: IDBPDatabase, change: Upgrading): Promise<void> {
  for (const name of ['logs', 'checkpoints', 'runList']) db.createObjectStore(name);
  const [saves, runs] = [change.objectStore('saves'), change.objectStore('runs')];
  runs.createIndex('unsentBy', 'unsentBy');
  for (const id of await saves.getAllKeys()) {
    const { recording, ...facts } = await saves.get(id);
    const { seats, rival = seats?.[1], ...single } = recording;
    const { commands, ...outline } = seats?.[0] ?? single;
    const { commands: rivalCommands, ...other } = rival ?? {};
    const logs: unknown[][] = rival ? [commands, rivalCommands] : [commands];
    await change.objectStore('logs').put(JSON.stringify(logs), [id, 0]);
    await saves.put({
      ...facts,
      outline: { ...outline, ...(rival && { rivals: [other] }) },
      lengths: logs.map(({ length }) => length),
    });
  }
  for (const run of await runs.getAll()) if (run.pending) await runs.put({ ...run, unsentBy: run.owner });
}

/** In version 2 the settings hold maps, challenges and rounds, which have no owner there. They go to whoever is signed in. */
async function giveOwners(db: IDBPDatabase, change: Upgrading): Promise<void> {
  const keyPaths = { drafts: 'id', challenges: 'id', rounds: ['code', 'number', 'token'] };
  for (const [name, keyPath] of Object.entries(keyPaths))
    db.createObjectStore(name, { keyPath }).createIndex('owner', 'owner');
  const owners = db.createObjectStore('owners', { keyPath: 'id' });
  // Without a cursor, all runs are compared with the server's.
  db.deleteObjectStore('cursors');
  const settings = change.objectStore('settings');
  const { designs = {}, nickname, ...kept } = (await settings.get('current')) ?? {};
  const notes = (await settings.get('challenges')) ?? {};
  const account = await change.objectStore('account').get('current');
  const departed = (await change.objectStore('account').get('departure'))?.account;
  const owner: string = account?.id ?? '';

  for (const name of ['saves', 'runs'])
    for (
      let at = await change.objectStore(name).index('owner').openKeyCursor(null, 'nextunique');
      at;
      at = await at.continue()
    )
      await owners.put({ id: at.key, name: at.key === departed?.id ? departed.name : undefined });
  await owners.put({
    id: owner,
    name: account?.name ?? (nickname || notes.nickname),
    seenReplies: notes.seen,
  });

  const maps: string[] = designs.island ?? [];
  const now = Date.now();
  for (const [index, text] of maps.entries()) {
    const [, , towns = '', , homes = ''] = text.split('-');
    const home = towns.split('_')[parseInt(homes) - 1]?.split('.')[0] || 'map';
    const title = `Your ${home.replace(/(?<![\p{L}\p{M}\p{N}’])\p{L}/gu, (letter) => letter.toUpperCase())}`;
    const taken = (await change.objectStore('drafts').getAll()).filter(
      ({ name }) => name.split(' (')[0] === title,
    );
    await change.objectStore('drafts').put({
      id: uuid(),
      stamp: uuid(),
      name: taken.length > 0 ? `${title} (${taken.length + 1})` : title,
      owner,
      pending: true,
      revision: 0,
      savedAt: now - index,
      design: { game: 'island', text },
    });
  }
  for (const code of notes.codes ?? [])
    await change.objectStore('challenges').put({ id: code, code, owner, isGuests: true });
  for (const round of (await settings.get('rounds')) ?? []) await change.objectStore('rounds').put(round);
  await settings.clear();
  await settings.put(kept, 'current');
}

/** In version 2 a conflict is a flag, and a race's summary holds words for the screen. */
async function restateSummaries(change: Upgrading): Promise<void> {
  const [saves, runs] = [change.objectStore('saves'), change.objectStore('runs')];
  const all = await saves.getAll();
  for (const { conflict, ...save } of all) {
    const first = all.find(
      ({ owner, name }) => owner === save.owner && save.name.startsWith(`${name} (conflict)`),
    );
    if (conflict) await saves.put({ ...save, conflictOf: first?.id });
  }
  for (const run of await runs.getAll()) {
    if (!run.race) continue;
    const { outcome, rival, names = ['', rival], place = outcome === 'lost' ? 2 : 1 } = run.race;
    const { seat, ranking, result } = (await change.objectStore('recordings').get(run.id)) ?? {};
    const isLocal = ['computer', 'keyboard'].includes(run.config.mode);
    const race = {
      outcome: outcome === 'drawn' && (ranking ?? result)?.reason === 'forfeit' ? 'abandoned' : outcome,
      place,
      ...(!isLocal && { names: names.map((name: string) => (name === 'a deleted player' ? null : name)) }),
      ...(seat !== undefined && { seat, isScoreUnknown: true }),
    };
    await runs.put({ ...run, race });
  }
  await change.objectStore('runList').clear();
}

export const VERSION = 3;

/** Brings an empty database, or an older release's, up to date. It is one transaction, so a failure loses nothing. */
export async function upgrade(db: IDBPDatabase, from: number, change: Upgrading): Promise<void> {
  if (from < 1) createStores(db);
  if (from < 2) await splitSaves(db, change);
  if (from < 3) {
    await giveOwners(db, change);
    await restateSummaries(change);
  }
}
