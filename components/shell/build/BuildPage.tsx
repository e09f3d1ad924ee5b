'use client';

import { useSearchParams } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { noteRemix } from '@/lib/client/remix';
import { readQuery } from '@/lib/formats/config-link';
import { readCode } from '@/lib/formats/typed';
import { GameGate } from '../GameGate';
import { useView } from '../view';
import { BuildScreen } from './BuildScreen';

/** A game's settings or, if it has a full-page editor and the address asks for that, its editor. */
function SettingsOrEditor(): ReactElement {
  const { game, Editor } = useView();
  const params = useSearchParams();
  const key = game.draftKey ?? '';
  const text = readQuery(game, `?${params}`)[key];
  const hasDraft = text !== undefined && text !== game.config.parse({})[key];
  // Before what is below has read it, or has changed the address.
  useState(() => {
    const code = readCode(params.get('remixOf') ?? '');
    if (code) noteRemix({ game: game.id, code, text });
  });
  return Editor && (hasDraft || params.has('edit')) ? <Editor key={`${params}`} /> : <BuildScreen />;
}

export function BuildPage({ id }: { id: string }): ReactElement {
  return (
    <GameGate id={id}>
      <div className="page">
        <SettingsOrEditor />
      </div>
    </GameGate>
  );
}
