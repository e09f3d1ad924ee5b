import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { GalleryPage } from '@/components/shell/gallery/GalleryPage';
import { games } from '@/game/registry';

export function generateMetadata(): Promise<Metadata> {
  return unfurl(games.outbreak, 'KuVid: the gallery', 'Levels that players have built and beaten.');
}

export default function Gallery(): ReactElement {
  return (
    <GalleryPage
      games={Object.values(games).map(({ id, title }) => ({ id, title }))}
      editor={`/build/${games.outbreak.id}?edit`}
    />
  );
}
