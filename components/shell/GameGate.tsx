import type { ReactElement, ReactNode } from 'react';
import { loadView } from '@/components/games/registry';
import { ArtSheet } from '@/components/stage/ArtSheet';
import { Loading } from '@/components/ui/Loading';
import { loadSettings } from '@/lib/client/settings';
import { useAsync } from './use-async';
import { type GameView, ViewContext } from './view';

export function ViewProvider({ view, children }: { view: GameView; children: ReactNode }): ReactElement {
  return (
    <ViewContext value={view}>
      <ArtSheet sheet={view.sheet} />
      {children}
    </ViewContext>
  );
}

/** Downloads a game, then shows what needs it. That happens in the browser only. */
export function GameGate({ id, children }: { id: string; children: ReactNode }): ReactElement {
  const { value: view, error } = useAsync(
    async () => (await Promise.all([loadView(id), loadSettings()]))[0],
    [id],
  );
  if (error) throw error;
  return view?.game.id === id ? <ViewProvider view={view}>{children}</ViewProvider> : <Loading />;
}
