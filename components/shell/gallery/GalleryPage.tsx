'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { ChevronLeft, ChevronRight, PencilRuler } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { type ReactElement, useEffect, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import { accountAtom } from '@/lib/client/account';
import { showQuery } from '@/lib/client/address';
import { api } from '@/lib/client/api';
import { type Query, withQuery } from '@/lib/formats/config-link';
import { type Gallery, type ListedLevel, type Sort, SORTS } from '@/lib/formats/levels';
import type { Listing } from '../home/GamePictures';
import { SiteBar } from '../SiteBar';
import { Byline, Counts, LevelImage } from './parts';

const SORT_NAMES: Record<Sort, string> = { new: 'Newest', liked: 'Most liked', hardest: 'Hardest' };
const KEYS = ['game', 'sort', 'q', 'own', 'page'];

function Card({ level, game }: { level: ListedLevel; game?: string }): ReactElement {
  return (
    <li>
      <Link
        href={`/level/${level.code}`}
        prefetch={false}
        className="card block h-full overflow-clip transition hover:border-accent"
      >
        <LevelImage code={level.code} />
        <span className="grid grid-cols-1 gap-0.5 px-3 py-2 max-sm:px-2">
          <bdi className="truncate font-display text-lg leading-tight font-bold">{level.title}</bdi>{' '}
          <span className="truncate text-xs text-dim">
            {game} · <Byline {...level} />
          </span>{' '}
          <Counts {...level} />
        </span>
      </Link>
    </li>
  );
}

/** `editor` is where a newcomer starts to build. */
export function GalleryPage({ games, editor }: { games: Listing[]; editor: string }): ReactElement {
  const account = useAtomValue(accountAtom);
  const params = useSearchParams();
  const [filter, setFilter] = useState<Query>(() =>
    Object.fromEntries([...params].filter(([key, value]) => value && KEYS.includes(key))),
  );
  const change = (changes: Query): void =>
    setFilter(
      Object.fromEntries(Object.entries({ ...filter, page: '', ...changes }).filter(([, value]) => value)),
    );
  const query = withQuery('', filter);
  useEffect(() => showQuery(query), [query]);
  const { data, error, refetch } = useQuery({
    queryKey: ['gallery', query, account?.id],
    queryFn: () => api<Gallery>('GET', `/levels${query}`),
    placeholderData: keepPreviousData,
  });
  const page = Number(filter.page ?? 1);
  const turn = (to: number): void => {
    change({ page: to > 1 ? String(to) : '' });
    scrollTo(0, 0);
  };

  return (
    <div className="page">
      <SiteBar />
      <main className="mx-auto grid max-w-7xl grid-cols-1 gap-3 p-5 pt-1 max-sm:gap-2 max-sm:p-3 max-sm:pt-1">
        <header className="flex items-center justify-between gap-2">
          <h1 className="text-4xl max-sm:text-3xl">Gallery</h1>
          <Link href={editor} prefetch={false} className="button button-primary">
            <PencilRuler /> Build a level
          </Link>
        </header>
        <search className="flex flex-wrap gap-1.5">
          <input
            type="search"
            aria-label="Search titles"
            placeholder="Search titles"
            maxLength={100}
            className="text-input w-auto flex-[3_1_10rem]"
            value={filter.q ?? ''}
            onChange={({ target }) => change({ q: target.value })}
          />
          <select
            aria-label="Game"
            className="text-input w-auto flex-[1_1_8rem]"
            value={filter.game ?? ''}
            onChange={({ target }) => change({ game: target.value })}
          >
            <option value="">All games</option>
            {games.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
          <div className="flex flex-[2_1_20rem] gap-1.5 *:flex-1">
            {SORTS.map((sort) => (
              <button
                key={sort}
                className="option"
                aria-pressed={sort === (filter.sort ?? 'new')}
                onClick={() => change({ sort })}
              >
                {SORT_NAMES[sort]}
              </button>
            ))}
            {(account || filter.own) && (
              <button
                className="option"
                aria-pressed={Boolean(filter.own)}
                onClick={() => change({ own: filter.own ? '' : '1' })}
              >
                Yours
              </button>
            )}
          </div>
        </search>
        {error ? (
          <div className="empty grid justify-items-center gap-3">
            <Problem>{error.message}</Problem>
            <button className="button" onClick={() => refetch()}>
              Try again
            </button>
          </div>
        ) : (
          <>
            <p role="status" className={data?.levels.length ? 'sr-only' : 'empty py-16'}>
              {!data
                ? 'Loading…'
                : data.levels.length > 0
                  ? `Levels shown: ${data.levels.length}`
                  : filter.own && !filter.q
                    ? 'Beat a level that you have built, and publish it from its results.'
                    : 'No level matches.'}
            </p>
            <ul
              aria-label="Levels"
              className="grid grid-cols-2 gap-3 max-sm:gap-1.5 md:grid-cols-3 lg:grid-cols-4"
            >
              {data?.levels.map((level) => (
                <Card
                  key={level.code}
                  level={level}
                  game={games.find(({ id }) => id === level.game)?.title}
                />
              ))}
            </ul>
          </>
        )}
        {(page > 1 || data?.hasMore) && (
          <div className="flex items-center justify-between text-sm text-dim">
            <button className="button text-ink" disabled={page <= 1} onClick={() => turn(page - 1)}>
              <ChevronLeft /> Previous
            </button>
            {`Page ${page}`}
            <button className="button text-ink" disabled={!data?.hasMore} onClick={() => turn(page + 1)}>
              Next <ChevronRight />
            </button>
          </div>
        )}
      </main>
    </div>
  );
}
