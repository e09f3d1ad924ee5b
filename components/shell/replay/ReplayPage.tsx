'use client';

import { type ReactElement, useState } from 'react';
import { loadView } from '@/components/games/registry';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { api, hasStatus } from '@/lib/client/api';
import { loadRecording } from '@/lib/client/load-recording';
import { messageOf } from '@/lib/client/notices';
import { Reel } from '@/lib/client/reel';
import { loadSettings } from '@/lib/client/settings';
import { GUEST } from '@/lib/client/storage/database';
import { storedAccount } from '@/lib/client/storage/owner';
import { findRun } from '@/lib/client/storage/runs';
import type { Replay } from '@/lib/formats/api';
import { ViewProvider } from '../GameGate';
import { useAsync } from '../use-async';
import { Viewer } from './Viewer';

async function findReplay(id: string): Promise<Replay & { isPublic: boolean }> {
  const own = await findRun(id).catch(() => undefined);
  if (!own?.recording)
    return { ...(await api<Replay>('GET', `/runs/${encodeURIComponent(id)}`)), isPublic: true };
  const isPublic = own.owner !== GUEST && !own.pending && !own.refusal;
  return { ...own, recording: own.recording, player: (await storedAccount())?.name ?? 'Guest', isPublic };
}

export function ReplayPage(): ReactElement {
  const [share, setShare] = useState<number>();
  const { value, error } = useAsync(async () => {
    // From the address, since offline one stored page serves every replay.
    const id = location.pathname.split('/')[2]?.toLowerCase() ?? '';
    const { recording, isPublic, ...run } = await findReplay(id);
    const [view] = await Promise.all([loadView(run.game), loadSettings()]);
    const [first, second] = 'seats' in recording ? recording.seats : [recording];
    const { rival, ...own } = await loadRecording(view.game, { ...first, rival: second }, setShare);
    return { view, reel: new Reel(own), rivalReel: rival && new Reel(rival), run, isPublic };
  }, []);

  if (error) {
    return (
      <DeadEnd title="No replay to show" canRetry={hasStatus(error, 0, 503)}>
        {messageOf(error)}
      </DeadEnd>
    );
  }
  if (!value) return <Loading share={share} />;
  const { view, ...replay } = value;
  return (
    <ViewProvider view={view}>
      <Viewer {...replay} />
    </ViewProvider>
  );
}
