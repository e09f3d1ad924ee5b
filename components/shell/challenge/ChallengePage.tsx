'use client';

import { useAtomValue } from 'jotai';
import { CirclePlay, Swords } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useEffect } from 'react';
import { placesOf } from '@/game/engine/ranking';
import { accountAtom } from '@/lib/client/account';
import { challengesMadeHere, noteRepliesSeen } from '@/lib/client/storage/challenges';
import { type Challenge, type ChallengeEntry, REPLAY_PREFIX } from '@/lib/formats/challenges';
import { setupOf } from '@/lib/formats/setup';
import { formatTicks } from '@/lib/formats/time';
import { GameGate } from '../GameGate';
import { ghostLink, replayLink } from '../replay/links';
import { ReportButton } from '../ReportButton';
import { SiteBar } from '../SiteBar';
import { useView } from '../view';

function Name({ name, isGuest }: ChallengeEntry): ReactElement {
  return (
    <>
      <bdi>{name}</bdi>
      {isGuest && <span className="eyebrow ml-2 align-middle">Guest</span>}
    </>
  );
}

function Table({ challenge }: { challenge: Challenge }): ReactElement {
  const { formatScore } = useView().game;
  const entries = [challenge, ...challenge.answers].sort((a, b) => b.score - a.score);
  const places = placesOf(entries, (one, other) => one.score > other.score);
  return (
    <ol aria-label="Standings" className="card divide-y divide-line/50">
      {entries.map((entry, index) => (
        <li key={entry.code} className="flex items-center gap-3 py-0.5 pr-1 pl-4">
          <span className="font-display font-bold text-dim">{places[index]}</span>
          <span className="min-w-0 flex-1 truncate font-semibold">
            <Name {...entry} />
          </span>
          <span className="font-display text-lg font-bold">{formatScore(entry.score)}</span>
          <Link
            aria-label={`Replay of ${entry.name}’s run`}
            href={replayLink(REPLAY_PREFIX.challenge + entry.code, `/challenge/${challenge.code}`)}
            prefetch={false}
            className="button button-quiet px-0"
          >
            <CirclePlay />
          </Link>
        </li>
      ))}
    </ol>
  );
}

function ChallengeScreen({ challenge }: { challenge: Challenge }): ReactElement {
  const { game } = useView();
  const { code, score, ticks, answers, first } = challenge;
  const account = useAtomValue(accountAtom);
  useEffect(() => {
    if (answers.length === 0 || account === undefined) return;
    void challengesMadeHere().then((made) => {
      const isOwn = (reply: ChallengeEntry): boolean =>
        reply.isGuest ? made.some((each) => each.code === reply.code) : reply.name === account?.name;
      return noteRepliesSeen(code, answers.filter((reply) => !isOwn(reply)).length);
    });
  }, [code, answers, account]);
  return (
    <div className="page">
      <SiteBar />
      <main className="mx-auto grid max-w-xl grid-cols-1 gap-3 p-5 pt-1 max-sm:p-3">
        <section className="card overflow-clip text-center">
          {/* eslint-disable-next-line @next/next/no-img-element -- the server resizes no image */}
          <img src={`/cards/${game.id}.jpg`} alt="" width={1200} height={630} className="short:hidden" />
          <div className="grid grid-cols-1 gap-1 p-4">
            <h1 className="text-2xl wrap-anywhere">
              <Name {...challenge} /> <span className="block text-base font-normal text-dim">scored</span>{' '}
              <span className="block text-6xl font-extrabold text-accent">{game.formatScore(score)}</span>
            </h1>
            <p className="mb-2 text-dim">{`${game.title} · ${setupOf(game, challenge).name} · ${formatTicks(ticks)}`}</p>
            <Link
              href={ghostLink(game, challenge, REPLAY_PREFIX.challenge + code)}
              className="button button-primary min-h-14 text-xl"
            >
              <Swords />
              Beat it
            </Link>
          </div>
        </section>
        {answers.length > 0 && <Table challenge={challenge} />}
        {first && (
          <Link href={`/challenge/${first}`} prefetch={false} className="button">
            This is a reply: see everyone’s scores
          </Link>
        )}
        <ReportButton names={[challenge, ...answers]} />
      </main>
    </div>
  );
}

export function ChallengePage({ challenge }: { challenge: Challenge }): ReactElement {
  return (
    <GameGate id={challenge.game}>
      <ChallengeScreen challenge={challenge} />
    </GameGate>
  );
}
