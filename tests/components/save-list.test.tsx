import { act, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { Queries } from '@/components/shell/Queries';
import { SaveList } from '@/components/shell/saves/SaveList';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { announceChange } from '@/lib/client/storage/changes';
import { SAVES } from '@/lib/client/storage/collections';
import { transact } from '@/lib/client/storage/database';
import { writeSave } from '@/lib/client/storage/saves';
import { putFetched } from '@/lib/client/sync/fetch-document';
import { botPlay } from '../game/bot-play';

test('when another device’s change beats a deletion, the list no longer says that the save is deleted', async () => {
  const at = (until) => toRecording(botPlay(games.kuvid, {}, 1, { until }));
  const { id } = (await writeSave({ name: 'Mine', recording: at(10) })).version;
  render(
    <Queries>
      <SaveList games={[games.kuvid]} onLoad={() => {}} />
    </Queries>,
  );
  await user.click(await screen.findByRole('button', { name: 'Delete Mine' }));
  await user.keyboard('{Enter}');
  expect(await screen.findByText('Deleted “Mine”.')).toBeVisible();
  await transact((change) =>
    putFetched(change, SAVES, { id, owner: '' }, { name: 'Mine', revision: 2, content: at(20) }),
  );
  act(announceChange);
  expect(await screen.findByRole('button', { name: 'Rename Mine' })).toBeVisible();
  expect(screen.queryByText('Deleted “Mine”.')).toBeNull();
});
