import { expect, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { replayTo, startReplay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { loadRecording } from '@/lib/client/load-recording';
import { SaveKeeper } from '@/lib/client/save-keeper';
import { readCheckpoints } from '@/lib/client/storage/checkpoints';
import { database } from '@/lib/client/storage/database';
import { SAVES } from '@/lib/client/storage/collections';
import { deleteDocument } from '@/lib/client/storage/documents';
import { findSave } from '@/lib/client/storage/saves';
import { botPlay } from '../game/bot-play';

test.each(Object.values(games))('$title continues from a checkpoint just as from its start', async (game) => {
  const whole = botPlay(game, {}, 1, { until: 60 * 70 });
  const playing = startReplay(game, whole);
  let id;
  const keeper = new SaveKeeper([playing], { name: 'Mine' }, {}, ({ save }) => (id = save));
  for (const second of [30, 61, 70]) {
    replayTo(playing, whole.commands, 60 * second);
    await keeper.autosave();
  }
  const save = await findSave(id);
  const checkpoints = await readCheckpoints(save);
  expect(checkpoints).toMatchObject([{ ticks: 60 * 61 }]);
  const [continued] = (await loadRecording(game, save.recording, undefined, { checkpoints })).playthroughs;
  expect([toRecording(continued), continued.state, continued.scores]).toEqual([
    toRecording(whole),
    whole.state,
    whole.scores,
  ]);

  expect(await readCheckpoints({ id, recording: { ticks: 60 * 30 } })).toEqual([]);
  const db = await database();
  await db.put('checkpoints', { release: 'another', fields: checkpoints }, id);
  expect(await readCheckpoints(save)).toEqual([]);
  await deleteDocument(SAVES, save);
  expect(await db.get('checkpoints', id)).toBeUndefined();
});
