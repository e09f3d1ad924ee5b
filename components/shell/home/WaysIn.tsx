import {
  CalendarDays,
  Flame,
  type LucideIcon,
  Map as MapIcon,
  PencilRuler,
  Play,
  StepForward,
  Users,
} from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { StarIcon } from '@/components/ui/Awards';
import { sumOf } from '@/game/engine/math';
import { type Campaign, nextLevelOf, starsByLevel } from '@/lib/formats/awards';
import { dailySeed, titleOfDaily } from '@/lib/formats/daily';
import { counted } from '@/lib/formats/plural';
import { useUnfinished } from '../saves/use-unfinished';
import { useRuns, useStreak } from '../use-runs';
import { useCountdown, useToday } from '../use-today';
import type { Listing } from './GamePictures';

/** What the front page says of the main game, so that it need not wait for that game. */
export interface Featured extends Campaign {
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
      className="button h-auto min-w-0 flex-col justify-start gap-0 bg-raised/90 px-1 py-2 text-center whitespace-normal short:py-1"
    >
      <Icon className="size-5! text-warning short:hidden" />
      <span className="font-display text-base leading-tight compact:text-sm">{title}</span>{' '}
      <span className="text-xs leading-tight font-normal text-dim">{children}</span>
    </Link>
  );
}

function DailyTile({ id, dailyNames }: Featured): ReactElement {
  const [today, streak, countdown] = [useToday(), useStreak(), useCountdown()];
  const saves = useUnfinished();
  const isBegun = saves?.some(({ outline }) => outline.game === id && outline.seed === dailySeed(id, today));
  return (
    <Tile href={`/play/${id}?daily`} Icon={CalendarDays} title={saves ? titleOfDaily(today) : 'Daily'}>
      {saves && (isBegun ? 'Continue' : dailyNames[today])}
      {Boolean(streak) && (
        <span
          role="img"
          aria-label={`Streak: ${streak}`}
          className="ml-1 inline-flex items-center font-bold text-warning"
        >
          <Flame className="size-3" />
          {streak}
        </span>
      )}{' '}
      <span className="block min-h-lh">{saves && `${countdown} left`}</span>
    </Tile>
  );
}

/** The one button: the game that was left last, if none has been finished since, or else the next level. */
function MainButton({ featured, games }: { featured: Featured; games: Listing[] }): ReactElement {
  const runs = useRuns() ?? [];
  const [latest] = useUnfinished() ?? [];
  const stars = starsByLevel(featured, runs);
  const [number, total] = [nextLevelOf(stars), sumOf(stars, (count) => count)];
  const save = latest && latest.savedAt > (runs[0]?.finishedAt ?? 0) ? latest : undefined;
  const title = games.find(({ id }) => id === save?.outline.game)?.title;
  const { href, Icon, words, note } = save
    ? {
        href: `/play/${save.outline.game}?save=${save.id}`,
        Icon: StepForward,
        words: 'Continue',
        note: `${title} · ${save.name}`,
      }
    : {
        href: `/play/${featured.id}?level=${number}`,
        Icon: Play,
        words: total === 0 ? 'Play' : `Play level ${number}`,
        note: total === 0 ? undefined : featured.campaign?.[number - 1]?.name,
      };
  return (
    <div className="col-span-full flex gap-1.5">
      <Link
        href={href}
        className="button button-primary min-h-17 min-w-0 flex-1 text-3xl compact:min-h-15 compact:text-2xl short:min-h-12!"
      >
        <Icon fill="currentColor" />
        <span className="min-w-0 leading-none">
          {words} {note && <span className="block truncate font-sans text-xs font-bold">{note}</span>}
        </span>
      </Link>
      <Link
        href="/campaign"
        prefetch={false}
        aria-label={`Level map, ${counted(total, 'star')}`}
        className="button flex-col gap-0 bg-raised/90 text-xs"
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
  );
}

export function WaysIn({ featured, games }: { featured: Featured; games: Listing[] }): ReactElement {
  return (
    <div className="grid grid-cols-3 gap-1.5">
      <MainButton featured={featured} games={games} />
      <DailyTile {...featured} />
      <Tile href={`/build/${featured.id}?edit`} Icon={PencilRuler} title="Build">
        Draw a level of your own
      </Tile>
      <Tile href="/room/new" Icon={Users} title="With friends">
        Race them, by a link
      </Tile>
    </div>
  );
}
