'use client';

import { GraduationCap, Play } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { GameGate } from '../GameGate';
import { ControlList } from '../play/ControlList';
import { SiteBar } from '../SiteBar';
import { useView } from '../view';
import { Topic } from './parts';

function HelpScreen(): ReactElement {
  const { game, Help } = useView();
  const [query] = useState(() => location.search);
  return (
    <div className="page">
      <SiteBar query={query} />
      <main className="mx-auto grid max-w-6xl grid-cols-1 gap-3 p-5 max-sm:p-3 lg:grid-cols-2">
        <header className="col-span-full flex flex-wrap items-end justify-between gap-3">
          <div className="max-w-xl">
            <h1 className="text-4xl max-sm:text-3xl">How to play {game.title}</h1>
            <p className="mt-1 text-dim">{game.story}</p>
          </div>
          <div className="flex gap-1.5">
            <Link href={`/learn/${game.id}${query}`} className="button button-primary">
              <GraduationCap />
              Start the tutorial
            </Link>
            <Link href={`/play/${game.id}${query}`} className="button">
              <Play fill="currentColor" />
              Play
            </Link>
          </div>
        </header>
        <Help />
        <Topic title="Controls">
          <ControlList />
        </Topic>
      </main>
    </div>
  );
}

export function HelpPage({ id }: { id: string }): ReactElement {
  return (
    <GameGate id={id}>
      <HelpScreen />
    </GameGate>
  );
}
