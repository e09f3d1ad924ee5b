'use client';

import type { ReactElement } from 'react';
import { GameGate } from './GameGate';
import { SiteBar } from './SiteBar';
import { useView } from './view';

function CampaignScreen(): ReactElement {
  const { CampaignMap } = useView();
  return (
    <div className="page">
      <SiteBar />
      {CampaignMap && <CampaignMap />}
    </div>
  );
}

export function CampaignPage({ id }: { id: string }): ReactElement {
  return (
    <GameGate id={id}>
      <CampaignScreen />
    </GameGate>
  );
}
