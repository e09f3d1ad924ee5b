import { type ReactElement, useMemo } from 'react';
import { defaultsOf } from '@/lib/formats/config-link';
import { Preview } from '../build/Preview';
import { ViewProvider } from '../GameGate';
import { useGameView } from '../use-game-view';

/** A bot at play behind the front page. The page does not wait for it. */
export function Attract({ id }: { id: string }): ReactElement | null {
  const { view } = useGameView(id);
  const config = useMemo(() => view && defaultsOf(view.game), [view]);
  if (!view || !config) return null;
  return (
    <div
      aria-hidden
      className="size-full animate-(--arrive) portrait:h-[min(100%,133vw)] portrait:translate-y-6"
    >
      <ViewProvider view={view}>
        <Preview config={config} rulesVersion={view.game.rulesVersion} />
      </ViewProvider>
    </div>
  );
}
