'use client';

import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { Flame, Gamepad2, type LucideIcon, Timer } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import { Loading } from '@/components/ui/Loading';
import { Problem } from '@/components/ui/Problem';
import { useProvided } from '@/components/ui/use-provided';
import { sumOf } from '@/game/engine/math';
import { accountAtom } from '@/lib/client/account';
import { syncedAtom, syncProblemAtom } from '@/lib/client/sync/sync';
import { campaignsPlayed, MEDAL_SETS, MEDALS, medalsOf } from '@/lib/formats/awards';
import { linkToCampaign, withQuery } from '@/lib/formats/config-link';
import { counted } from '@/lib/formats/plural';
import { formatTicks } from '@/lib/formats/time';
import { AccountCard } from '../account/AccountCard';
import { SignInLink } from '../account/SignInLink';
import { CatalogueContext } from '../catalogue';
import { DraftList } from '../drafts/DraftList';
import { continueLink } from '../saves/continue-link';
import { SaveList } from '../saves/SaveList';
import { SiteBar } from '../SiteBar';
import { useRuns, useStreak } from '../use-runs';
import { achievementsOf } from './achievements';
import { Bests } from './Bests';
import { Challenges } from './Challenges';
import { AchievementList, DayCollection, MedalCollection, StarCollection } from './Collection';
import { RunHistory } from './RunHistory';

function Tally({
  Icon,
  label,
  value,
}: {
  Icon: LucideIcon;
  label: string;
  value: string | number;
}): ReactElement {
  return (
    <div role="img" aria-label={`${label}: ${value}`} className="card flex items-center gap-3 p-4 max-sm:p-3">
      <Icon className="size-8 text-accent max-sm:hidden" />
      <div>
        <div className="font-display text-2xl font-bold">{value}</div>
        <div className="text-xs text-dim">{label}</div>
      </div>
    </div>
  );
}

function Section({
  title,
  tally,
  children,
}: {
  title: string;
  tally?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className="card grid grid-cols-1 content-start gap-3 p-4 max-sm:p-3">
      <div className="flex items-baseline justify-between">
        <h2 className="text-lg">{title}</h2>
        {tally && <p className="text-sm text-dim">{tally}</p>}
      </div>
      {children}
    </section>
  );
}

export function ProfilePage(): ReactElement {
  const router = useRouter();
  const account = useAtomValue(accountAtom);
  const syncProblem = useAtomValue(syncProblemAtom);
  const synced = useAtomValue(syncedAtom);
  const { data: games, error } = useQuery({
    queryKey: ['games'],
    queryFn: useProvided(CatalogueContext).loadGames,
  });
  const runs = useRuns();
  const streak = useStreak();
  if (error) throw error;
  if (!games || !runs || account === undefined) return <Loading />;
  // A new device has nothing of the account's yet, which is not to say that there is nothing.
  const isUnknown = account !== null && synced !== account.id && runs.length === 0;

  const medals = sumOf([...medalsOf(runs).values()], (count) => count);
  const achievements = achievementsOf(games, runs);
  const achieved = achievements.filter(({ count, goal }) => count === goal).length;

  const saves = (
    <Section title="Saves">
      <SaveList games={games} onLoad={(save, game) => router.push(continueLink(game, save))} />
    </Section>
  );

  return (
    <div className="page">
      <SiteBar />
      <main className="mx-auto grid max-w-6xl grid-cols-1 gap-3 p-5 max-sm:p-3">
        <header className="flex flex-wrap items-end justify-between gap-3">
          <div className="min-w-0">
            <p className="eyebrow">Profile</p>
            <h1 className="text-4xl wrap-anywhere max-sm:text-3xl">{account?.name ?? 'Guest'}</h1>
            {!account && <p className="mt-1 text-sm text-dim">All this is kept in this browser only.</p>}
          </div>
          {!account && <SignInLink className="button button-primary">Sign in to sync and compete</SignInLink>}
        </header>
        {account && syncProblem && <Problem>{`Not in sync. ${syncProblem}`}</Problem>}
        {isUnknown ? (
          <>
            <p role="status" className="empty">
              {syncProblem ? 'Your games have not been fetched yet.' : 'Fetching your games…'}
            </p>
            {saves}
          </>
        ) : (
          <>
            <div className="grid grid-cols-3 gap-3 max-sm:gap-1.5">
              <Tally Icon={Flame} label="Daily streak" value={counted(streak ?? 0, 'day')} />
              <Tally Icon={Gamepad2} label="Games finished" value={runs.length} />
              <Tally
                Icon={Timer}
                label="Time played"
                value={formatTicks(sumOf(runs, ({ ticks }) => ticks))}
              />
            </div>
            <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
              {saves}
              <Section title="Personal bests">
                <Bests games={games} runs={runs} />
              </Section>
            </div>
            <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
              <Section title="Drafts">
                <DraftList
                  games={games}
                  onOpen={({ design }, { id, draftKey = '' }) =>
                    router.push(withQuery(`/build/${id}`, { [draftKey]: design.text }))
                  }
                />
              </Section>
              <Section title="Challenges">
                <Challenges games={games} accountId={account?.id} />
              </Section>
            </div>
            <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
              <div className="grid grid-cols-1 gap-3">
                {campaignsPlayed(games, runs).map(({ game, stars }) => (
                  <Section
                    key={game.rulesVersion}
                    title={game.newest ? 'First campaign' : 'Stars'}
                    tally={`${sumOf(stars, (count) => count)} of ${3 * stars.length}`}
                  >
                    <StarCollection stars={stars} />
                    <Link href={linkToCampaign(game, game.rulesVersion)} prefetch={false} className="button">
                      {game.newest ? 'Open the first campaign' : 'Open the campaign'}
                    </Link>
                  </Section>
                ))}
                <Section title="Daily challenges" tally="The last two weeks">
                  <DayCollection games={games} runs={runs} />
                </Section>
              </div>
              <Section title="Medals" tally={`${medals} of ${MEDALS.length * MEDAL_SETS.length}`}>
                <MedalCollection games={games} runs={runs} />
              </Section>
            </div>
            <Section title="Achievements" tally={`${achieved} of ${achievements.length}`}>
              <AchievementList achievements={achievements} />
            </Section>
            <Section title="Runs">
              <RunHistory games={games} runs={runs} />
            </Section>
          </>
        )}
        {account && <AccountCard account={account} />}
      </main>
    </div>
  );
}
