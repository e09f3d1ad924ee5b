import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { GameDefinition } from '@/game/engine/definition';
import { publicOrigin } from '@/lib/server/settings';

/** A page's title, and what chat apps show for its link. */
export async function unfurl(game: GameDefinition, title: string, description: string): Promise<Metadata> {
  const url = new URL(`/cards/${game.id}.jpg`, publicOrigin(await headers())).href;
  const images = [{ url, width: 1200, height: 630, alt: `${game.title} in play` }];
  return {
    title: { absolute: title },
    description,
    openGraph: { type: 'website', siteName: 'KuVid', title, description, images },
    twitter: { card: 'summary_large_image' },
  };
}
