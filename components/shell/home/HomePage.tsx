'use client';

import type { ReactElement } from 'react';
import { BuildScreen } from '../build/BuildScreen';
import { GameGate } from '../GameGate';
import { useRuns } from '../use-runs';
import { GamePictures, type Listing } from './GamePictures';
import { type Featured, Hub } from './Hub';

interface Props {
  /** The game whose building mode it is. */
  id: string;
  featured: Featured;
  others: Listing[];
}

export function HomePage({ id, featured, others }: Props): ReactElement {
  // Read while the game's code is still on its way.
  useRuns();
  return (
    <GameGate id={id}>
      <div className="page">
        <BuildScreen hub={(isMain) => <Hub featured={featured} isMain={isMain} />} />
        <GamePictures games={others} />
      </div>
    </GameGate>
  );
}
