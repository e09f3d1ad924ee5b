import { expect, test } from 'vitest';
import { bigMomentsOf } from '@/components/shell/replay/moments';
import { startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { loadRecording } from '@/lib/client/load-recording';
import { Ghost } from '@/lib/client/match/ghost';
import { Match } from '@/lib/client/match/match';
import { Bookmarks } from '@/lib/client/match/replay-match';
import { SaveKeeper } from '@/lib/client/save-keeper';
import { listRuns } from '@/lib/client/storage/run-list';
import { setupOf, setupOfSave } from '@/lib/formats/setup';
import { botPlay } from '../game/bot-play';

const createControls = (input) => ({ input });

test.each(Object.values(games))(
  'a run of $title is identical with and without its ghost, which keeps pace',
  (game) => {
    const other = botPlay(game, {}, 5, { until: 900 });
    const [alone, beside] = [false, true].map((hasGhost) => {
      const match = new Match([startPlaythrough(game, other.config, 5)], createControls, [
        { kind: 'bot', decide: game.createBot(99) },
      ]);
      const ghost = hasGhost ? new Ghost('id', 'Ann', toRecording(other), game, createControls) : undefined;
      for (let frame = 0; frame < 300; frame++) {
        match.play(3);
        ghost?.follow(match.own);
      }
      return { played: match.own.playthrough, ghost };
    });
    expect(beside.played).toEqual(alone.played);
    expect(beside.ghost.field.state).toEqual(other.state);
  },
);

test('a save keeps its ghost, and stays practice through a file; practice never becomes a run', async () => {
  const { kuvid } = games;
  const played = botPlay(kuvid, { seconds: 10 }, 5);
  const throughFile = async (more) => {
    const file = JSON.stringify(
      new SaveKeeper([played], { ...setupOf(kuvid, played), ...more }, {}, () => {}).record(),
    );
    return setupOfSave(kuvid, (await loadRecording(kuvid, JSON.parse(file))).recording);
  };
  expect(await throughFile({ ghost: 'challenge-ABCD1234' })).toMatchObject({
    ghost: 'challenge-ABCD1234',
    seed: 5,
  });

  for (const [setup, runs] of [
    [await throughFile({ isPractice: true }), 0],
    [await throughFile({}), 1],
  ]) {
    const keeper = new SaveKeeper([played], setup, {}, () => {});
    keeper.finish();
    await keeper.kept;
    expect(await listRuns()).toHaveLength(runs);
  }
});

test('loading a replay leaves a bookmark for every ten seconds, so that no seek is far', async () => {
  const bookmarks = new Bookmarks();
  const { playthroughs } = await loadRecording(
    games.kuvid,
    toRecording(botPlay(games.kuvid, { seconds: 45 }, 5)),
    undefined,
    { onSlice: bookmarks.note },
  );
  expect(bookmarks.of(playthroughs[0]).map(({ tick }) => tick)).toEqual([0, 600, 1200, 1800, 2400]);
});

test('big moments are where the score jumps', () => {
  const scores = Array.from(
    { length: 60 },
    (_, second) => (second >= 20 ? 50 : 0) + (second >= 45 ? 900 : 0),
  );
  expect(bigMomentsOf(scores)).toEqual([17, 42]);
});
