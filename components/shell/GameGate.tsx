import type { ReactElement, ReactNode } from 'react';
import { ArtSheet } from '@/components/stage/ArtSheet';
import { Loading } from '@/components/ui/Loading';
import { useGameView } from './use-game-view';
import { type GameView, ViewContext } from './view';

export function ViewProvider({ view, children }: { view: GameView; children: ReactNode }): ReactElement {
  return (
    <ViewContext value={view}>
      <ArtSheet sheet={view.sheet} />
      {children}
    </ViewContext>
  );
}

/** Downloads a game, then shows what needs it. */
export function GameGate({ id, children }: { id: string; children: ReactNode }): ReactElement {
  const { view, error } = useGameView(id);
  if (error) throw error;
  return view ? <ViewProvider view={view}>{children}</ViewProvider> : <Loading />;
}
