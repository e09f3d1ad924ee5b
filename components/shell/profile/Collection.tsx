import clsx from 'clsx';
import { Check, Flame } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Medals, Stars } from '@/components/ui/Awards';
import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import type { RunSummary } from '@/lib/formats/api';
import { MEDAL_SETS, medalsOf } from '@/lib/formats/awards';
import { linkTo } from '@/lib/formats/config-link';
import { dailyDays, startOfDay } from '@/lib/formats/daily';
import { formatUtcDay } from '@/lib/formats/time';
import { useLocalToday } from '../use-today';
import type { Achievement } from './achievements';

interface Props {
  games: GameDefinition[];
  runs: RunSummary[];
}

const DAYS_SHOWN = 14;

export function StarCollection({ stars }: { stars: number[] }): ReactElement {
  return (
    <ol className="grid grid-cols-5 gap-1 sm:grid-cols-10">
      {stars.map((count, index) => (
        <li
          key={index}
          className={clsx(
            'grid justify-items-center rounded-lg py-1 font-display text-sm',
            count > 0 ? 'bg-raised' : 'bg-night/50 text-dim',
          )}
        >
          {index + 1}
          <Stars count={count} className="size-3.5" />
        </li>
      ))}
    </ol>
  );
}

export function DayCollection({ games, runs }: Props): ReactElement {
  const today = useLocalToday();
  const played = dailyDays(games, runs);
  return (
    <div className="grid grid-cols-7 gap-1 sm:grid-cols-14">
      {Array.from({ length: DAYS_SHOWN }, (_, index) => today - DAYS_SHOWN + 1 + index).map((day) => (
        <div
          key={day}
          role="img"
          aria-label={`${formatUtcDay(startOfDay(day))}: ${played.has(day) ? 'played' : 'not played'}`}
          className={clsx(
            'grid justify-items-center rounded-lg py-1 text-xs',
            played.has(day) ? 'bg-raised' : 'bg-night/50 text-dim',
            day === today && 'ring ring-accent',
          )}
        >
          <Flame className={clsx('size-5', played.has(day) ? 'fill-warning text-warning' : 'text-line')} />
          {new Date(startOfDay(day)).getUTCDate()}
        </div>
      ))}
    </div>
  );
}

export function MedalCollection({ games, runs }: Props): ReactElement {
  const earned = medalsOf(runs);
  return (
    <div className="grid gap-1.5">
      {games.map((game) => (
        <div key={game.id} className="grid grid-cols-4 items-center gap-1 sm:grid-cols-5">
          <h3 className="text-sm max-sm:col-span-full">{game.title}</h3>
          {MEDAL_SETS.filter((set) => set.game === game.id).map((set) => (
            <Link
              key={set.preset}
              href={linkTo('build', game, { config: set.config as AnyConfig })}
              prefetch={false}
              className="option px-0 text-xs"
            >
              {game.presets.find(({ id }) => id === set.preset)?.name}{' '}
              <Medals count={earned.get(set) ?? 0} className="size-4.5" />
            </Link>
          ))}
        </div>
      ))}
    </div>
  );
}

export function AchievementList({ achievements }: { achievements: Achievement[] }): ReactElement {
  return (
    <ul className="grid gap-1.5 sm:grid-cols-2 lg:grid-cols-3">
      {achievements.map(({ name, how, href, count, goal }) => (
        <li key={name} className="grid">
          <Link
            href={href}
            prefetch={false}
            className={clsx(
              'option flex-row justify-start gap-2.5 py-1.5 text-left',
              count === goal && 'border-warning/70 bg-raised',
            )}
          >
            <span
              className={clsx(
                'grid size-10 shrink-0 place-items-center rounded-full text-[11px]',
                count === goal ? 'bg-warning text-night' : 'border border-dashed border-dim/60 text-dim',
              )}
            >
              {count === goal ? <Check role="img" aria-label="Earned:" /> : `${count}/${goal}`}
            </span>{' '}
            <span>
              {name} <span className="block text-xs font-normal text-dim">{how}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
