import clsx from 'clsx';
import { CalendarDays, Crosshair, Flame, type LucideIcon, Map as MapIcon, Play, Users } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { StarIcon } from '@/components/ui/Awards';
import type { CampaignLevel } from '@/game/engine/campaign';
import { sumOf } from '@/game/engine/math';
import { nextLevelOf, starsByLevel } from '@/lib/formats/awards';
import { titleOfDaily } from '@/lib/formats/daily';
import { useRuns, useStreak } from '../use-runs';
import { useCountdown, useToday } from '../use-today';

/** What the front page says of the game with the campaign, so that it need not download that game. */
export interface Featured {
  id: string;
  title: string;
  rulesVersion: number;
  campaign: readonly CampaignLevel[];
  /** By day, for as long as a stored page may be shown. */
  dailyNames: Record<number, string | undefined>;
}

function Tile({
  href,
  Icon,
  title,
  children,
}: {
  href: string;
  Icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Link
      href={href}
      prefetch={false}
      className="button h-auto min-w-0 justify-start gap-2 px-2.5 py-1 whitespace-normal compact:justify-center compact:px-1 compact:text-center"
    >
      <Icon className="size-6! text-warning max-xl:hidden" />
      <span className="min-w-0 font-display text-base leading-tight compact:text-sm compact:leading-tight">
        {title}{' '}
        <span className="block font-sans text-xs leading-tight font-normal text-dim compact:text-[11px]">
          {children}
        </span>
      </span>
    </Link>
  );
}

function DailyTile({ id, dailyNames }: Featured): ReactElement {
  const today = useToday();
  const streak = useStreak();
  return (
    <Tile href={`/play/${id}?daily`} Icon={CalendarDays} title={titleOfDaily(today)}>
      {dailyNames[today]}
      {streak > 0 && (
        <span
          role="img"
          aria-label={`Streak: ${streak}`}
          className="ml-1 inline-flex items-center font-bold text-warning"
        >
          <Flame className="size-3" />
          {streak}
        </span>
      )}{' '}
      <span className="block">{`${useCountdown()} left`}</span>
    </Tile>
  );
}

/** The ways in, beside the front page's own game. `isMain` makes the campaign the page's main button. */
export function Hub({ featured, isMain }: { featured: Featured; isMain: boolean }): ReactElement {
  const stars = starsByLevel(featured, useRuns() ?? []);
  const number = nextLevelOf(stars);
  const total = sumOf(stars, (count) => count);
  const level = featured.campaign[number - 1];
  return (
    <nav aria-label="More to play" className="grid grid-cols-3 gap-1.5">
      <div className="col-span-3 flex min-w-0 gap-1.5">
        <Link
          href={`/play/${featured.id}?level=${number}`}
          prefetch={false}
          className={clsx('button min-h-14 min-w-0 flex-1 px-2 short:min-h-11', isMain && 'button-primary')}
        >
          <Play fill="currentColor" />
          <span className="min-w-0 font-display text-lg leading-tight short:text-base short:leading-tight">
            {total === 0 ? 'Start the campaign' : `Campaign: level ${number}`}{' '}
            <span className="block truncate font-sans text-xs font-bold">{level?.name}</span>
          </span>
        </Link>
        <Link
          href="/campaign"
          prefetch={false}
          aria-label={`Campaign map, ${total} stars`}
          className="button flex-col gap-0 px-2.5 text-xs"
        >
          <MapIcon className="size-5!" />
          {total === 0 ? (
            'Map'
          ) : (
            <span className="flex items-center gap-0.5">
              <StarIcon className="size-3" />
              {total}
            </span>
          )}
        </Link>
      </div>
      <Tile href={`/build/${featured.id}`} Icon={Crosshair} title={featured.title}>
        Twelve waves, three bosses
      </Tile>
      <DailyTile {...featured} />
      <Tile href="/room/new" Icon={Users} title="With friends">
        Up to eight, by a link
      </Tile>
    </nav>
  );
}
