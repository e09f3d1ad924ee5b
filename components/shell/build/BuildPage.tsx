'use client';

import type { ReactElement } from 'react';
import { GameGate } from '../GameGate';
import { BuildScreen } from './BuildScreen';

export function BuildPage({ id }: { id: string }): ReactElement {
  return (
    <GameGate id={id}>
      <div className="page">
        <BuildScreen />
      </div>
    </GameGate>
  );
}
