'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { useProvided } from '@/components/ui/use-provided';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { hasStatus } from '@/lib/client/api';
import { findReplay } from '@/lib/client/find-replay';
import { loadFields } from '@/lib/client/load-round';
import { Bookmarks, ReplayMatch } from '@/lib/client/match/replay-match';
import { messageOf } from '@/lib/client/notices';
import { loadSettings } from '@/lib/client/settings';
import { CatalogueContext } from '../catalogue';
import { ViewProvider } from '../GameGate';
import { Viewer } from './Viewer';

export function ReplayPage(): ReactElement {
  const [share, setShare] = useState<number>();
  const { loadView } = useProvided(CatalogueContext);
  const { data, error } = useQuery({
    queryKey: ['replay', useId()],
    async queryFn() {
      // From the address, since offline one stored page serves every replay.
      const id = location.pathname.split('/')[2]?.toLowerCase() ?? '';
      const run = await findReplay(id);
      const [view] = await Promise.all([loadView(run.game), loadSettings()]);
      const bookmarks = new Bookmarks();
      const playthroughs = await loadFields(view.game, run.recording, setShare, bookmarks.note);
      const match = new ReplayMatch(playthroughs, view.createControls, bookmarks);
      match.seek(
        TICKS_PER_SECOND * Math.max(0, parseInt(new URLSearchParams(location.search).get('t') ?? '') || 0),
      );
      return { view, match, run };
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
