'use client';

import { CirclePlay, GitFork, Play, Trash2, Users } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { MedalIcon } from '@/components/ui/Awards';
import { CopyLink } from '@/components/ui/CopyLink';
import { Dialog } from '@/components/ui/Dialog';
import { Form } from '@/components/ui/Form';
import { api } from '@/lib/client/api';
import { REPLAY_PREFIX } from '@/lib/formats/challenges';
import { toQuery, withQuery } from '@/lib/formats/config-link';
import type { Level } from '@/lib/formats/levels';
import { skyKey } from '@/lib/formats/runs';
import { setupOf } from '@/lib/formats/setup';
import { GameGate } from '../GameGate';
import { Standings } from '../leaderboard/Standings';
import { ghostLink, replayLink } from '../replay/links';
import { ReportButton } from '../ReportButton';
import { RoomButton } from '../room/RoomButton';
import { SiteBar } from '../SiteBar';
import { useRuns } from '../use-runs';
import { useView } from '../view';
import { LikeButton, useLevel } from './LikeButton';
import { Byline, Counts, LevelImage } from './parts';

function RemoveButton({ code, title }: Level): ReactElement {
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  const remove = async (): Promise<void> => {
    await api('DELETE', `/levels/${code}`);
    router.replace('/gallery?own=1');
  };
  return (
    <>
      <button className="button button-quiet mx-auto flex" onClick={() => setOpen(true)}>
        <Trash2 /> Remove from the gallery
      </button>
      {isOpen && (
        <Dialog title="Remove level" onClose={() => setOpen(false)}>
          <Form isDangerous submit="Remove it" onSubmit={remove}>
            <p className="text-sm text-dim">{`“${title}” and its likes will be gone from the gallery. Your draft, everyone’s runs and others’ remixes stay.`}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}

function LevelScreen({ first }: { first: Level }): ReactElement {
  const { game } = useView();
  const level = useLevel(first.code).data ?? first;
  const { code, title, author, score, original, remixOf, isShipped, you } = level;
  const setup = setupOf(game, first);
  const sky = skyKey(game, level);
  const hasMedal = useRuns()?.some(
    (run) =>
      run.game === game.id &&
      run.score > score &&
      !run.race &&
      (run.isWon || !game.isWon) &&
      skyKey(game, run) === sky,
  );
  const here = `/level/${code}`;

  return (
    <div className="page">
      <SiteBar />
      <main className="mx-auto grid max-w-5xl grid-cols-1 gap-3 p-5 pt-1 max-sm:p-3 max-sm:pt-1">
        <section className="card grid grid-cols-1 overflow-clip sm:grid-cols-2">
          <LevelImage code={code} />
          <div className="grid grid-cols-1 content-center gap-2 p-4">
            <header className="grid grid-cols-1 gap-0.5">
              <h1 className="text-3xl wrap-anywhere">
                <bdi>{title}</bdi>
              </h1>
              <p className="text-sm text-dim wrap-anywhere">
                {game.title} · <Byline {...level} />
              </p>
              {remixOf && (
                <p className="text-sm text-dim wrap-anywhere">
                  A remix of{' '}
                  {original ? (
                    <Link className="link" href={`/level/${remixOf}`} prefetch={false}>
                      <bdi>{original.title}</bdi> by <bdi>{original.author}</bdi>
                    </Link>
                  ) : (
                    'a level that is no longer listed'
                  )}
                </p>
              )}
              <Counts {...level} />
            </header>
            <p className="flex items-center gap-2 text-sm">
              <MedalIcon medal="gold" isEarned={Boolean(hasMedal)} className="size-8" />
              <span className="flex-1">
                {hasMedal
                  ? 'You have the author’s medal.'
                  : `Beat ${game.formatScore(score)} for the author’s medal.`}
              </span>
              <Link
                aria-label="Watch the author’s run"
                href={replayLink(REPLAY_PREFIX.level + code, here)}
                prefetch={false}
                className="button button-quiet px-0"
              >
                <CirclePlay />
              </Link>
            </p>
            <Link
              href={ghostLink(game, setup, REPLAY_PREFIX.level + code)}
              className="button button-primary min-h-14 text-xl"
            >
              <Play fill="currentColor" /> Play
            </Link>
            <div className="grid grid-cols-2 gap-1.5">
              <LikeButton code={code} />
              <Link
                href={withQuery(`/build/${game.id}`, { ...toQuery(game, setup), remixOf: code })}
                prefetch={false}
                className="button"
              >
                <GitFork /> Remix
              </Link>
              <RoomButton terms={setup}>
                <Users /> Race friends
              </RoomButton>
              <CopyLink path={here}>Copy link</CopyLink>
            </div>
          </div>
        </section>
        <Standings terms={setup} back={here} />
        {you?.isAuthor ? (
          <RemoveButton {...level} />
        ) : (
          !isShipped && (
            <ReportButton
              label="Report this level"
              names={[{ name: title, level: code }, { name: author }]}
            />
          )
        )}
      </main>
    </div>
  );
}

export function LevelPage({ level }: { level: Level }): ReactElement {
  return (
    <GameGate id={level.game}>
      <LevelScreen key={level.code} first={level} />
    </GameGate>
  );
}
