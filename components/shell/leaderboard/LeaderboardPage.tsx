'use client';

import { useAtomValue } from 'jotai';
import { Play, SlidersHorizontal } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { accountAtom } from '@/lib/client/account';
import { linkTo, rulesKey, rulesName, type Setup, toDraft, withQuery } from '@/lib/formats/config-link';
import { dailySetup } from '@/lib/formats/daily';
import { SignInLink } from '../account/SignInLink';
import { GameGate } from '../GameGate';
import { SiteBar } from '../SiteBar';
import { useView } from '../view';
import { Standings } from './Standings';

function Board({ setup }: { setup: Setup }): ReactElement {
  const { game } = useView();
  const account = useAtomValue(accountAtom);
  const [daily] = useState(() => dailySetup(game, Date.now()));
  const here = linkTo('leaderboard', game, setup);
  const featured = [
    { name: 'Daily', ...daily },
    ...game.presets.map(({ name, changes }) => ({ name, config: changes, seed: undefined })),
  ].map(({ name, ...board }) => ({
    name,
    href: linkTo('leaderboard', game, board),
    isHere: board.seed === setup.seed && rulesKey(game, board.config) === rulesKey(game, setup.config),
  }));
  const isDaily = featured[0]?.isHere;

  return (
    <div className="page">
      <SiteBar query={withQuery('', toDraft(game, setup))} />
      <main className="mx-auto grid max-w-3xl grid-cols-1 gap-3 p-5 max-sm:p-3">
        <header>
          <p className="eyebrow">{game.title} leaderboard</p>
          <h1 className="text-4xl max-sm:text-3xl">
            {isDaily ? 'Daily challenge' : rulesName(game, setup.config)}
          </h1>
          <p className="mt-1 text-sm text-dim">
            {isDaily && 'The same game for everyone, until midnight UTC.'}
            {setup.seed === undefined && 'Each player’s best, with any seed.'}
            {!isDaily && setup.seed !== undefined && (
              <>
                Each player’s best with seed {setup.seed}.{' '}
                <Link className="link" href={linkTo('leaderboard', game, { config: setup.config })}>
                  See all seeds
                </Link>
              </>
            )}
          </p>
        </header>
        <nav aria-label="Featured boards" className="grid auto-cols-fr grid-flow-col gap-1.5">
          {featured.map(({ name, href, isHere }) => (
            <Link key={name} href={href} aria-current={isHere} className="option px-0.5 font-display">
              {name}
            </Link>
          ))}
        </nav>
        <Standings key={here} setup={setup} />
        {account === null && (
          <p className="text-center text-sm text-dim">
            <SignInLink className="link">Sign in</SignInLink> to put your scores here. The server replays
            every run to check it.
          </p>
        )}
        <div className="flex flex-wrap gap-1.5 *:grow">
          <Link href={linkTo('play', game, setup)} className="button button-primary max-sm:w-full">
            <Play fill="currentColor" />
            Play this game
          </Link>
          <Link href={linkTo('build', game, setup)} className="button">
            <SlidersHorizontal />
            See its rules
          </Link>
          <CopyLink path={here}>Copy link</CopyLink>
        </div>
      </main>
    </div>
  );
}

export function LeaderboardPage({ id, setup }: { id: string; setup: Setup }): ReactElement {
  return (
    <GameGate id={id}>
      <Board setup={setup} />
    </GameGate>
  );
}
