import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { HomePage } from '@/components/shell/home/HomePage';
import { games } from '@/game/registry';
import { dayOf } from '@/lib/formats/daily';
import { unfurl } from './unfurl';

export function generateMetadata(): Promise<Metadata> {
  return unfurl(games.kuvid, games.kuvid.title, games.kuvid.story);
}

/** Offline, the page may be shown for this many days after it was stored. */
const DAYS_AHEAD = 30;

export default function Home(): ReactElement {
  const { id, title, rulesVersion, campaign = [], nameOfDaily } = games.outbreak;
  const days = Array.from({ length: DAYS_AHEAD }, (_, index) => dayOf() - 1 + index);
  const dailyNames = Object.fromEntries(days.map((day) => [day, nameOfDaily?.(day)]));
  const others = Object.values(games)
    .filter((game) => game !== games.kuvid)
    .map((game) => ({ id: game.id, title: game.title }));
  return (
    <HomePage
      id={games.kuvid.id}
      featured={{ id, title, rulesVersion, campaign, dailyNames }}
      others={others}
    />
  );
}
