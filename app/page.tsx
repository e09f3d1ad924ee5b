import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { BuildPage } from '@/components/shell/build/BuildPage';
import { games } from '@/game/registry';
import { unfurl } from './unfurl';

export function generateMetadata(): Promise<Metadata> {
  return unfurl(games.kuvid, games.kuvid.title, games.kuvid.story);
}

export default function Home(): ReactElement {
  return <BuildPage id="kuvid" />;
}
