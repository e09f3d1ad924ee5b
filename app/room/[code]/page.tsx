import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { RoomPage } from '@/components/shell/room/RoomPage';
import { games } from '@/game/registry';
import { readCode } from '@/lib/formats/typed';

export function generateMetadata(): Promise<Metadata> {
  return unfurl(
    games.outbreak,
    'Come and play in my KuVid room',
    'Up to 40 players and six games. No account is needed.',
  );
}

export default async function Room({ params }: { params: Promise<{ code: string }> }): Promise<ReactElement> {
  const code = readCode(decodeURIComponent((await params).code)).slice(0, 40) || '0';
  return (
    <RoomPage
      key={code}
      code={code}
      listings={Object.values(games).map(({ id, title }) => ({ id, title }))}
    />
  );
}
