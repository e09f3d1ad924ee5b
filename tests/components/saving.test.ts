import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { saveToContinue } from '@/components/shell/saves/continue-link';
import { advance, startPlaythrough } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { originOf, SaveKeeper } from '@/lib/client/save-keeper';
import { storeAccount } from '@/lib/client/storage/owner';
import { database } from '@/lib/client/storage/database';
import { SAVES } from '@/lib/client/storage/collections';
import { deleteDocument, renameDocument } from '@/lib/client/storage/documents';
import { listSaves, readSave } from '@/lib/client/storage/saves';
import { fileNameOf, nameFromFile, saveName } from '@/lib/formats/names';

beforeEach(() => storeAccount({ id: randomUUID() }));

/** A game that plays one tick before each save. */
function openGame(seed = 1) {
  const playthrough = startPlaythrough(games.kuvid, games.kuvid.config.parse({}), seed);
  const keeper = new SaveKeeper([playthrough], { name: 'Classic' }, {}, () => {});
  const saveAs = async (...names) => {
    for (const name of names) {
      advance(playthrough, [{ type: 'fire' }]);
      await keeper.save(name);
    }
  };
  return { keeper, saveAs };
}

const namedSaves = async () => (await listSaves()).filter(({ automatic }) => !automatic);
const ticksByName = async () =>
  Object.fromEntries((await namedSaves()).map(({ name, outline }) => [name, outline.ticks]));

test('saving one game as A, B, then A replaces A', async () => {
  await openGame().saveAs('A', 'B', 'A');
  expect(await ticksByName()).toEqual({ A: 3, B: 2 });
});

test('another game’s save is never replaced', async () => {
  await openGame(1).saveAs('A');
  await openGame(2).saveAs('B', 'A');
  expect(await ticksByName()).toEqual({ A: 1, B: 1, 'A (2)': 2 });
});

test('an open game follows its save through a rename', async () => {
  const { keeper, saveAs } = openGame();
  await saveAs('A');
  await renameDocument(SAVES, (await namedSaves())[0], 'C');
  await keeper.followSave();
  await saveAs(keeper.savedAs.name);
  expect(await ticksByName()).toEqual({ C: 2 });
});

test('renaming an old save does not make it the one to continue', async () => {
  await openGame(1).saveAs('Old');
  await openGame(2).saveAs('New');
  await renameDocument(
    SAVES,
    (await namedSaves()).find(({ name }) => name === 'Old'),
    'Older',
  );
  expect((await saveToContinue(games.kuvid)).outline.seed).toBe(2);
});

test('a named save asks the browser to keep its storage, and an autosave does not', async () => {
  const persist = vi.fn(async () => true);
  Object.defineProperty(navigator, 'storage', { value: { persist }, configurable: true });
  const playthrough = startPlaythrough(games.kuvid, games.kuvid.config.parse({}), 1);
  const keeper = new SaveKeeper([playthrough], { name: 'Classic' }, {}, () => {});
  advance(playthrough, []);
  await keeper.autosave();
  expect(persist).not.toHaveBeenCalled();
  await keeper.save('A');
  expect(persist).toHaveBeenCalledOnce();
});

test.each([1, 2])(
  'autosaves of %i fields write only what is new, read back whole, and leave nothing when deleted',
  async (count) => {
    const config = games.kuvid.config.parse({ mode: count > 1 ? 'keyboard' : 'solo' });
    const fields = Array.from({ length: count }, () => startPlaythrough(games.kuvid, config, 1));
    let keeper = new SaveKeeper(fields, { name: 'Classic' }, {}, () => {});
    for (const shots of [2, 0, 3, 1]) {
      fields.forEach((field, index) => advance(field, Array(shots * (index + 1)).fill({ type: 'fire' })));
      await keeper.autosave();
      const whole = await readSave((await listSaves())[0]);
      expect(whole.recording).toEqual(keeper.record());
      // As after a reload.
      keeper = new SaveKeeper(fields, { name: 'Classic' }, originOf(whole), () => {});
    }
    const [save] = await listSaves();
    const pieces = async () => (await database()).getAll('logs', IDBKeyRange.bound([save.id], [save.id, []]));
    expect((await pieces()).map((text) => JSON.parse(text)[0].length)).toEqual([2, 3, 1]);
    await deleteDocument(SAVES, save);
    expect(await pieces()).toEqual([]);
  },
);

/** Plays a game with one shot for some seconds, and leaves it. */
async function abandon(game, changes, seconds, seed) {
  const playthrough = startPlaythrough(game, game.config.parse(changes), seed);
  const keeper = new SaveKeeper([playthrough], { name: 'Try' }, {}, () => {});
  while (playthrough.ticks < 60 * seconds) advance(playthrough, playthrough.ticks ? [] : [{ type: 'fire' }]);
  await keeper.autosave();
  return { playthrough, keeper };
}

test('abandoned tries push out no game that is under way, of their own rules or any other', async () => {
  await abandon(games.outbreak, {}, 5, 1);
  await abandon(games.kuvid, {}, 40, 1);
  for (let seed = 2; seed < 16; seed++) {
    await abandon(games.outbreak, { level: 1 }, 6, seed);
    await abandon(games.kuvid, {}, 1, seed);
  }
  const saves = (await listSaves()).map(({ outline }) => outline);
  expect(
    saves
      .filter(({ seed }) => seed === 1)
      .map(({ game }) => game)
      .sort(),
  ).toEqual(['kuvid', 'outbreak']);
  // The newest, and the three longest before it.
  expect(saves.filter(({ config }) => config.level === 1)).toHaveLength(4);
});

test('every game of a minute or more is kept', async () => {
  for (let seed = 1; seed <= 14; seed++) await abandon(games.kuvid, { difficulty: 'easy' }, 60, seed);
  expect(await listSaves()).toHaveLength(14);
});

test('a finished game leaves no autosave, even one that another tab or an earlier visit wrote', async () => {
  const { playthrough } = await abandon(games.kuvid, { seconds: 10 }, 4, 1);
  const keeper = new SaveKeeper([playthrough], { name: 'Loaded' }, {}, () => {});
  while (playthrough.ticks < 600) advance(playthrough, []);
  keeper.finish();
  await keeper.kept;
  expect([await listSaves(), await saveToContinue(games.kuvid)]).toEqual([[], null]);
});

test('any name comes back whole from its file’s name, which any system can hold', () => {
  const pieces = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(...'%/:?.* "', '%2F', '.kuvid', ' (1)'),
  );
  const names = fc
    .array(pieces)
    .map((each) => saveName.safeParse(each.join('')).data)
    .filter(Boolean);
  fc.assert(
    fc.property(names, (name) => {
      const file = fileNameOf(name, 'kuvid');
      expect(file).not.toMatch(/^\.|[/\\:*?"<>|]/);
      for (const each of [file, file.replace(/\.json$/, ' (1).json')])
        expect(nameFromFile(each, 'kuvid')).toBe(name);
    }),
    { seed: 1, numRuns: 500 },
  );
});
