'use client';

import type { ReactElement } from 'react';
import { GameGate } from '../GameGate';
import { PlayScreen } from './PlayScreen';

export function PlayPage({ id }: { id: string }): ReactElement {
  return (
    <GameGate id={id}>
      <PlayScreen />
    </GameGate>
  );
}
