import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ArcadePage } from '@/components/shell/ArcadePage';
import { games } from '@/game/registry';

export const metadata: Metadata = { title: 'Arcade' };

export default function Arcade(): ReactElement {
  return <ArcadePage games={Object.values(games).map(({ id, title, story }) => ({ id, title, story }))} />;
}
