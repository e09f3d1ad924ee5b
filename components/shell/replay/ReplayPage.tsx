'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { useProvided } from '@/components/ui/use-provided';
import type { Recording } from '@/game/engine/recording';
import { api, hasStatus } from '@/lib/client/api';
import { loadRecording } from '@/lib/client/load-recording';
import { ReplayMatch } from '@/lib/client/match/replay-match';
import { messageOf } from '@/lib/client/notices';
import { loadSettings } from '@/lib/client/settings';
import { GUEST } from '@/lib/client/storage/database';
import { storedAccount } from '@/lib/client/storage/owner';
import { findRun } from '@/lib/client/storage/runs';
import { ApiError, type Replay } from '@/lib/formats/api';
import { CatalogueContext } from '../catalogue';
import { ViewProvider } from '../GameGate';
import { SOLUTION } from './links';
import { Viewer } from './Viewer';

async function findSolution(id: string): Promise<Replay & { isPublic: boolean }> {
  const response = await fetch(`/solutions/${encodeURIComponent(id.slice(SOLUTION.length))}.json`).catch(
    () => {
      throw new ApiError(0, 'offline', 'A bot’s replay needs the network.');
    },
  );
  if (!response.ok) throw new Error('No bot has such a run.');
  const recording = (await response.json()) as Recording;
  return { ...recording, id, recording, player: 'A bot', ranked: true, finishedAt: 0, isPublic: true };
}

async function findReplay(id: string): Promise<Replay & { isPublic: boolean }> {
  if (id.startsWith(SOLUTION)) return findSolution(id);
  const own = await findRun(id).catch(() => undefined);
  if (!own?.recording)
    return { ...(await api<Replay>('GET', `/runs/${encodeURIComponent(id)}`)), isPublic: true };
  const isPublic = own.owner !== GUEST && !own.pending && !own.refusal;
  return { ...own, recording: own.recording, player: (await storedAccount())?.name ?? 'Guest', isPublic };
}

export function ReplayPage(): ReactElement {
  const [share, setShare] = useState<number>();
  const { loadView } = useProvided(CatalogueContext);
  const { data, error } = useQuery({
    queryKey: ['replay', useId()],
    async queryFn() {
      // From the address, since offline one stored page serves every replay.
      const id = location.pathname.split('/')[2]?.toLowerCase() ?? '';
      const { recording, isPublic, ...run } = await findReplay(id);
      const [view] = await Promise.all([loadView(run.game), loadSettings()]);
      const { playthroughs } = await loadRecording(view.game, recording, setShare);
      return { view, match: new ReplayMatch(playthroughs, view.createControls), run, isPublic };
    },
  });

  if (error) {
    return (
      <DeadEnd title="No replay to show" canRetry={hasStatus(error, 0, 503)}>
        {messageOf(error)}
      </DeadEnd>
    );
  }
  if (!data) return <Loading share={share} />;
  const { view, ...replay } = data;
  return (
    <ViewProvider view={view}>
      <Viewer {...replay} />
    </ViewProvider>
  );
}
