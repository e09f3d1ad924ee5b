import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { GameDefinition } from '@/game/engine/definition';
import { pageData } from '@/lib/server/page-data';

interface Card {
  path: string;
  width: number;
  height: number;
}

/** A page's title, and what chat apps show for its link. */
export async function unfurl(
  game: GameDefinition,
  title: string,
  description: string,
  { path, ...size }: Card = { path: `/cards/${game.id}.jpg`, width: 1200, height: 630 },
): Promise<Metadata> {
  const url = new URL(path, pageData.publicOrigin(Object.fromEntries(await headers()))).href;
  const images = [{ url, ...size, alt: `${game.title} in play` }];
  return {
    title: { absolute: title },
    description,
    openGraph: { type: 'website', siteName: 'KuVid', title, description, images },
    twitter: { card: 'summary_large_image' },
  };
}
