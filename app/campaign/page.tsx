import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { CampaignPage } from '@/components/shell/CampaignPage';
import { games } from '@/game/registry';

export function generateMetadata(): Promise<Metadata> {
  return unfurl(
    games.outbreak,
    'Outbreak: the campaign',
    'Sixty levels, each with an idea of its own and three stars to earn.',
  );
}

export default function Campaign(): ReactElement {
  return <CampaignPage id={games.outbreak.id} />;
}
