import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { HomePage } from '@/components/shell/home/HomePage';
import { games } from '@/game/registry';
import { defaultsOf } from '@/lib/formats/config-link';
import { dayOf } from '@/lib/formats/daily';
import { unfurl } from './unfurl';

const PROMISE = 'Cut the virus out of the sky, and cure the Earth.';

export function generateMetadata(): Promise<Metadata> {
  return unfurl(games.outbreak, 'KuVid', PROMISE);
}

/** Offline, the page may be shown for this many days after it was stored. */
const DAYS_AHEAD = 30;

export default function Home(): ReactElement {
  const { id, rulesVersion, campaign = [], nameOfDaily } = games.outbreak;
  const days = Array.from({ length: DAYS_AHEAD }, (_, index) => dayOf() - 1 + index);
  const dailyNames = Object.fromEntries(days.map((day) => [day, nameOfDaily?.(day)]));
  const listings = Object.values(games).map((game) => ({
    id: game.id,
    title: game === games.kuvid ? 'KuVid Classic' : game.title,
  }));
  const linked = { id: games.kuvid.id, keys: [...Object.keys(defaultsOf(games.kuvid)), 'seed'] };
  const levels = campaign.map((level) => ({ ...level, goal: '' }));
  return (
    <HomePage
      promise={PROMISE}
      featured={{ id, rulesVersion, campaign: levels, dailyNames }}
      games={listings}
      linked={linked}
    />
  );
}
