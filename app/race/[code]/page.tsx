import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { RacePage } from '@/components/shell/race/RacePage';
import { games } from '@/game/registry';
import { readCode } from '@/lib/server/accounts/passwords';

export function generateMetadata(): Promise<Metadata> {
  return unfurl(
    games.kuvid,
    'Race me for the cure in KuVid',
    'Two fields, one sky. Open the link to take a seat.',
  );
}

export default async function Race({ params }: { params: Promise<{ code: string }> }): Promise<ReactElement> {
  const code = readCode((await params).code) || '0';
  return <RacePage key={code} code={code} />;
}
