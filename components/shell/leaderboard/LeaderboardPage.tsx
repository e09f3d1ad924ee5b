'use client';

import { useAtomValue } from 'jotai';
import { Play, SlidersHorizontal } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { rulesOf } from '@/game/engine/versions';
import { accountAtom } from '@/lib/client/account';
import { linkTo, type Terms, toQuery, withQuery } from '@/lib/formats/config-link';
import { dailyTerms, startOfDay, titleOfDaily } from '@/lib/formats/daily';
import { setupOf } from '@/lib/formats/setup';
import { formatUtcDay } from '@/lib/formats/time';
import { SignInLink } from '../account/SignInLink';
import { GameGate } from '../GameGate';
import { SiteBar } from '../SiteBar';
import { useToday } from '../use-today';
import { useView } from '../view';
import { Standings } from './Standings';

function Board({ terms }: { terms: Terms }): ReactElement {
  const { game } = useView();
  const account = useAtomValue(accountAtom);
  const daily = setupOf(game, dailyTerms(game, startOfDay(useToday())));
  const setup = setupOf(game, terms);
  const { rulesVersion, config, seed, day } = setup;
  const here = linkTo('leaderboard', game, setup);
  const featured = [
    { name: 'Daily', href: linkTo('leaderboard', game, daily), isHere: day === daily.day },
    ...rulesOf(game, rulesVersion).presets.map(({ id, name, changes }) => ({
      name,
      href: linkTo('leaderboard', game, { rulesVersion, config: changes }),
      isHere: seed === undefined && setup.preset === id,
    })),
  ];

  return (
    <div className="page">
      <SiteBar query={withQuery('', toQuery(game, setup))} />
      <main className="mx-auto grid max-w-3xl grid-cols-1 gap-3 p-5 max-sm:p-3">
        <header>
          <p className="eyebrow">{game.title} leaderboard</p>
          <h1 className="text-4xl max-sm:text-3xl">{day === undefined ? setup.name : 'Daily challenge'}</h1>
          <p className="mt-1 text-sm text-dim">
            {day !== undefined && game.nameOfDaily && `${titleOfDaily(day, game.nameOfDaily(day))}. `}
            {day === daily.day && 'The same game for everyone, until midnight UTC.'}
            {day !== daily.day && day !== undefined && `The challenge of ${formatUtcDay(startOfDay(day))}.`}
            {seed === undefined && 'Each player’s best, with any seed.'}
            {day === undefined && seed !== undefined && (
              <>
                Each player’s best with seed {seed}.{' '}
                <Link className="link" href={linkTo('leaderboard', game, { rulesVersion, config })}>
                  See all seeds
                </Link>
              </>
            )}
          </p>
          {rulesVersion < game.rulesVersion && (
            <p className="mt-1 text-sm text-warning">
              {`This board is of older rules: version ${rulesVersion} of ${game.rulesVersion}. `}
              <Link className="link" href={linkTo('leaderboard', game, { config })}>
                See the newest
              </Link>
            </p>
          )}
        </header>
        <nav aria-label="Featured boards" className="flex flex-wrap gap-1.5 *:min-w-18 *:flex-1">
          {featured.map(({ name, href, isHere }) => (
            <Link key={name} href={href} aria-current={isHere} className="option px-0.5 font-display">
              {name}
            </Link>
          ))}
        </nav>
        <Standings key={here} terms={terms} />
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

export function LeaderboardPage({ id, terms }: { id: string; terms: Terms }): ReactElement {
  return (
    <GameGate id={id}>
      <Board terms={terms} />
    </GameGate>
  );
}
