'use client';

import { Play, SlidersHorizontal } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useMemo } from 'react';
import type { GameDefinition } from '@/game/engine/definition';
import { defaultsOf } from '@/lib/formats/config-link';
import { Preview } from './build/Preview';
import { ViewProvider } from './GameGate';
import { SiteBar } from './SiteBar';
import { useGameView } from './use-game-view';

type Listing = Pick<GameDefinition, 'id' | 'title' | 'story'>;

function Cabinet({ id, title, story }: Listing): ReactElement {
  const { view } = useGameView(id);
  const config = useMemo(() => view && defaultsOf(view.game), [view]);
  return (
    <li className="card flex flex-col overflow-clip">
      <Link
        href={`/build/${id}`}
        tabIndex={-1}
        aria-hidden
        className="block aspect-3/2 overflow-clip bg-night"
      >
        {view && config && (
          <ViewProvider view={view}>
            <Preview view={view} config={config} rulesVersion={view.game.rulesVersion} />
          </ViewProvider>
        )}
      </Link>
      <div className="z-10 flex flex-1 flex-col gap-1 bg-panel p-4">
        <h2 className="text-2xl">{title}</h2>
        <p className="mb-2 flex-1 text-sm text-dim">{story}</p>
        <div className="grid grid-cols-2 gap-1.5">
          <Link href={`/play/${id}`} className="button button-primary">
            <Play fill="currentColor" />
            Play <span className="sr-only">{title}</span>
          </Link>
          <Link href={`/build/${id}`} className="button">
            <SlidersHorizontal />
            Build <span className="sr-only">{title}</span>
          </Link>
        </div>
      </div>
    </li>
  );
}

export function ArcadePage({ games }: { games: Listing[] }): ReactElement {
  return (
    <div className="page">
      <SiteBar />
      <main className="mx-auto max-w-7xl p-5 pt-1 max-sm:p-3">
        <h1 className="mb-3 text-4xl max-sm:text-3xl">Arcade</h1>
        <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {games.map((game) => (
            <Cabinet key={game.id} {...game} />
          ))}
        </ul>
      </main>
    </div>
  );
}
