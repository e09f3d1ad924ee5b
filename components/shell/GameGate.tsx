import type { ReactElement, ReactNode } from 'react';
import { ArtSheet } from '@/components/stage/ArtSheet';
import { Loading } from '@/components/ui/Loading';
import { useProvided } from '@/components/ui/use-provided';
import { CatalogueContext } from './catalogue';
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
  const Preload = useProvided(CatalogueContext).preloads[id];
  if (error) throw error;
  if (view) return <ViewProvider view={view}>{children}</ViewProvider>;
  return (
    <>
      <Loading />
      {Preload && <Preload />}
    </>
  );
}
