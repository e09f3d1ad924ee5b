import clsx from 'clsx';
import { Lock, Play, Trophy } from 'lucide-react';
import Link from 'next/link';
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import { useRuns } from '@/components/shell/use-runs';
import { Art } from '@/components/stage/ArtSheet';
import { StarIcon, Stars } from '@/components/ui/Awards';
import { sumOf, withCommas } from '@/game/engine/math';
import { describeGoal } from '@/game/outbreak/campaign/goals';
import type { Level } from '@/game/outbreak/campaign/level';
import { LEVELS, LEVELS_IN_CHAPTER } from '@/game/outbreak/campaign/levels';
import { outbreak } from '@/game/outbreak/definition';
import { nextLevelOf, starsByLevel } from '@/lib/formats/awards';
import { SEEDER } from '../art/seeder';
import { SERPENT } from '../art/serpent';
import { WARDEN } from '../art/warden';
import { CHAPTERS } from './chapters';
import { NARROW_TRAIL, Trail, WIDE_TRAIL } from './Trail';

const SHIPS = [SEEDER.hull, WARDEN.icon, SERPENT.head];

interface StopProps {
  number: number;
  /** Of every level. */
  stars: number[];
  isChosen: boolean;
  onChoose(): void;
}

function Stop({ number, stars, isChosen, onChoose }: StopProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const index = (number - 1) % LEVELS_IN_CHAPTER;
  const count = stars[number - 1] ?? 0;
  const isOpen = count > 0 || stars[number - 2] !== 0;
  const ship = SHIPS[number / LEVELS_IN_CHAPTER - 1];
  const [wide, narrow] = [WIDE_TRAIL[index], NARROW_TRAIL[index]];
  const place = {
    '--x': `${narrow?.x}%`,
    '--y': `${narrow?.y}%`,
    '--wide-x': `${wide?.x}%`,
    '--wide-y': `${wide?.y}%`,
  } as CSSProperties;
  useEffect(() => {
    if (isChosen) button.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);
  return (
    <li
      style={place}
      className="absolute top-(--y) left-(--x) grid -translate-x-1/2 -translate-y-6 justify-items-center md:top-(--wide-y) md:left-(--wide-x)"
    >
      {ship && count === 0 && <Art sprite={ship} className="absolute -top-14 size-20" />}
      <button
        ref={button}
        disabled={!isOpen}
        aria-pressed={isChosen}
        aria-label={`Level ${number}: ${LEVELS[number - 1]?.name}${isOpen ? '' : ', locked'}`}
        className={clsx(
          'relative grid size-12 scroll-mb-56 place-items-center rounded-full border-2 font-display text-lg font-extrabold outline-offset-2 outline-white transition aria-pressed:outline-3',
          count > 0
            ? 'border-white/70 bg-accent text-night'
            : isOpen
              ? 'border-warning bg-panel text-warning'
              : 'cursor-default border-line bg-night/90 text-dim',
        )}
        onClick={onChoose}
      >
        {isOpen ? number : <Lock className="size-4" />}
      </button>
      {isOpen && (
        <div className="mt-1.5">
          <Stars count={count} className="size-4" />
        </div>
      )}
    </li>
  );
}

function Briefing({ number, best }: { number: number; best?: number }): ReactElement {
  const { name, goal, stars } = LEVELS[number - 1] as Level;
  return (
    <section
      aria-label="Chosen level"
      className="card sticky bottom-2 flex flex-wrap items-center gap-x-4 gap-y-2 border-accent/60 bg-panel p-3 shadow-2xl"
    >
      <div className="min-w-56 flex-1">
        <h2 className="text-xl">{`${number}. ${name}`}</h2>
        <p className="font-semibold text-warning">{describeGoal(goal)}</p>
        <p className="text-sm text-dim">{`Two stars at ${withCommas(stars[0])}, three at ${withCommas(stars[1])}.${best ? ` Your best is ${withCommas(best)}.` : ''}`}</p>
      </div>
      <div className="flex gap-1.5 max-sm:w-full">
        <Link
          href={`/play/outbreak?level=${number}`}
          className="button button-primary min-h-13 min-w-44 flex-1 text-xl"
        >
          <Play fill="currentColor" />
          Play
        </Link>
        <Link
          href={`/leaderboard/outbreak?level=${number}`}
          prefetch={false}
          aria-label="This level’s leaderboard"
          className="button"
        >
          <Trophy />
        </Link>
      </div>
    </section>
  );
}

export function CampaignMap(): ReactElement | null {
  const runs = useRuns();
  const [picked, setPicked] = useState<number>();
  if (!runs) return null;
  const stars = starsByLevel(outbreak, runs);
  const chosen = picked ?? nextLevelOf(stars);
  const scores = runs
    .filter(({ game, config, ranked }) => game === outbreak.id && config.level === chosen && ranked)
    .map(({ score }) => score);
  return (
    <main className="mx-auto grid max-w-6xl grid-cols-1 gap-3 p-5 pt-1 max-sm:p-3 max-sm:pt-1">
      <header className="flex items-center justify-between">
        <h1 className="text-4xl max-sm:text-3xl">Campaign</h1>
        <p className="flex items-center gap-1.5 font-display text-xl font-bold">
          <StarIcon />
          {`${sumOf(stars, (count) => count)} of ${3 * stars.length}`}
          <span className="sr-only"> stars</span>
        </p>
      </header>
      {CHAPTERS.map(({ name, Place, opening, closing }, chapter) => {
        const first = chapter * LEVELS_IN_CHAPTER;
        const isWon = stars.slice(first, first + LEVELS_IN_CHAPTER).map(Boolean);
        return (
          <section key={name} aria-label={name} className="card overflow-clip">
            <div className="flex flex-wrap items-baseline gap-x-3 px-4 py-2">
              <h2 className="text-xl">{name}</h2>
              <p className="text-sm text-dim">{isWon.at(-1) ? closing : opening}</p>
            </div>
            <div className="relative h-76 md:h-56">
              <svg
                aria-hidden
                viewBox="-900 330 2550 670"
                preserveAspectRatio="xMidYMax slice"
                className="absolute size-full"
              >
                <Place lit={Math.ceil(isWon.filter(Boolean).length / 2)} />
              </svg>
              <Trail places={WIDE_TRAIL} isWon={isWon} className="max-md:hidden" />
              <Trail places={NARROW_TRAIL} isWon={isWon} className="md:hidden" />
              <ol>
                {isWon
                  .map((_, index) => first + index + 1)
                  .map((number) => (
                    <Stop
                      key={number}
                      number={number}
                      stars={stars}
                      isChosen={number === chosen}
                      onChoose={() => setPicked(number)}
                    />
                  ))}
              </ol>
            </div>
          </section>
        );
      })}
      <Briefing number={chosen} best={Math.max(0, ...scores)} />
    </main>
  );
}
