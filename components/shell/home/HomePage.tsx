'use client';

import { useRouter } from 'next/navigation';
import { type ReactElement, useEffect } from 'react';
import { Mark } from '@/components/ui/Mark';
import { onDemand } from '@/components/ui/on-demand';
import { useProvided } from '@/components/ui/use-provided';
import { CatalogueContext } from '../catalogue';
import { SiteBar } from '../SiteBar';
import { GamePictures, type Listing } from './GamePictures';
import { type Featured, WaysIn } from './WaysIn';

const Attract = onDemand(async () => (await import('./Attract')).Attract);

/** By now the page has all that it needs itself, and fetches what its main button leads to. */
const READING_MS = 3000;

interface Props {
  promise: string;
  featured: Featured;
  games: Listing[];
  /** A link to the front page that has any of these settings is for this game's building mode. */
  linked: { id: string; keys: string[] };
}

export function HomePage({ promise, featured, games, linked }: Props): ReactElement {
  const router = useRouter();
  useEffect(() => {
    const { search } = location;
    if (new RegExp(`[?&;](${linked.keys.join('|')})=`, 'i').test(search))
      router.replace(`/build/${linked.id}${search}`);
  }, [linked, router]);

  const { loadView } = useProvided(CatalogueContext);
  useEffect(() => {
    const fetchGame = (): void =>
      void Promise.allSettled([import('../play/PlayPage'), loadView(featured.id)]);
    const timer = setTimeout(fetchGame, READING_MS);
    return () => clearTimeout(timer);
  }, [loadView, featured.id]);
  return (
    <div className="page">
      <div className="relative isolate flex min-h-[calc(100svh-5rem)] flex-col overflow-clip roomy:min-h-[calc(100svh-14rem)] short:min-h-svh">
        <div className="absolute inset-0 -z-10 landscape:left-[42%]">
          <Attract />
        </div>
        <div className="absolute inset-0 -z-10 bg-linear-to-t from-night from-8% via-night/75 via-38% to-transparent to-60% landscape:bg-linear-to-r landscape:from-night/90 landscape:via-night/70 landscape:to-52% forced-colors:bg-[Canvas]" />
        <div className="bg-linear-to-b from-night/90 to-transparent">
          <SiteBar />
        </div>
        <main className="grid w-full max-w-md flex-1 grid-cols-1 content-end gap-3 p-3 portrait:mx-auto landscape:ml-[6%] landscape:max-w-[min(30rem,44%)] landscape:content-center short:gap-1.5 short:pt-0">
          <header className="portrait:text-center">
            <h1 className="inline-flex items-center gap-[0.15em] text-8xl leading-none font-black tracking-tight compact:text-6xl short:text-4xl!">
              <Mark className="size-[0.8em]" /> KuVid
            </h1>
            <p className="mt-1 text-lg compact:text-sm">{promise}</p>
          </header>
          <WaysIn featured={featured} games={games} />
        </main>
      </div>
      <GamePictures games={games} />
    </div>
  );
}
