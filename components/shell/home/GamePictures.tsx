import Link from 'next/link';
import type { ReactElement } from 'react';
import { Medals } from '@/components/ui/Awards';
import type { GameDefinition } from '@/game/engine/definition';
import { medalsOf } from '@/lib/formats/awards';
import { useRuns } from '../use-runs';

export type Listing = Pick<GameDefinition, 'id' | 'title'>;

/** Each game as a picture, with the best medal that the player has in it. */
export function GamePictures({ games }: { games: Listing[] }): ReactElement {
  const earned = [...medalsOf(useRuns() ?? [])];
  return (
    <section aria-label="All games" className="mx-auto max-w-[100rem] px-5 pt-3 pb-6 max-sm:px-3">
      <ul className="grid grid-cols-2 gap-3 max-sm:gap-1.5 sm:grid-cols-3 xl:grid-cols-6">
        {games.map(({ id, title }) => (
          <li key={id} className="max-sm:first:col-span-2 max-sm:last:col-span-2">
            <Link
              href={`/build/${id}`}
              prefetch={false}
              className="card flex h-full flex-col-reverse justify-between overflow-clip transition hover:border-accent"
            >
              {/* eslint-disable-next-line @next/next/no-img-element -- the server resizes no image */}
              <img src={`/cards/${id}.jpg`} alt="" loading="lazy" width={1200} height={630} />
              <span className="flex flex-wrap items-center justify-between gap-x-2 px-3 py-2 font-display font-bold max-sm:px-2">
                {title}{' '}
                <Medals count={Math.max(0, ...earned.map(([set, count]) => (set.game === id ? count : 0)))} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
