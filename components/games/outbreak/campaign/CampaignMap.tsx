import clsx from 'clsx';
import { Lock } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import { useRuns } from '@/components/shell/use-runs';
import { useView } from '@/components/shell/view';
import { Art } from '@/components/stage/ArtSheet';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { StarIcon, Stars } from '@/components/ui/Awards';
import type { GameDefinition } from '@/game/engine/definition';
import { type Point, sumOf } from '@/game/engine/math';
import { rulesOf } from '@/game/engine/versions';
import { nextLevelOf, starsByLevel } from '@/lib/formats/awards';
import { SEEDER } from '../art/seeder';
import { SERPENT } from '../art/serpent';
import { WARDEN } from '../art/warden';
import { PLACES } from '../backdrop/Backdrop';
import { LIGHT_STEPS } from '../backdrop/Skyline';
import { Briefing } from './Briefing';
import { chaptersOf } from './chapters';
import { narrowTrail, Trail, wideTrail } from './Trail';

/** At the end of each chapter. */
const SHIPS = [SEEDER.hull, WARDEN.icon, SERPENT.head, WARDEN.icon];

interface StopProps {
  number: number;
  name?: string;
  /** Of every level. */
  stars: number[];
  places: { wide?: Point; narrow?: Point };
  ship?: SpriteArt;
  isChosen: boolean;
  onChoose(): void;
}

function Stop({
  number,
  name,
  stars,
  places: { wide, narrow },
  ship,
  isChosen,
  onChoose,
}: StopProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const count = stars[number - 1] ?? 0;
  // A win opens the next two, so that one hard level bars no one.
  const isOpen = number === 1 || stars.slice(Math.max(0, number - 3), number).some(Boolean);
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
      {ship && count === 0 && <Art sprite={ship} className="pointer-events-none absolute -top-10 size-14" />}
      <button
        ref={button}
        disabled={!isOpen}
        aria-pressed={isChosen}
        aria-label={`Level ${number}: ${name}${isOpen ? '' : ', locked'}`}
        className={clsx(
          'relative grid size-11 scroll-mb-60 place-items-center rounded-full border-2 font-display text-lg font-extrabold outline-offset-2 outline-white transition aria-pressed:outline-3',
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

function Chapters({ game }: { game: GameDefinition }): ReactElement | null {
  const runs = useRuns();
  const [picked, setPicked] = useState<number>();
  if (!runs) return null;
  const stars = starsByLevel(game, runs);
  const chosen = picked ?? nextLevelOf(stars);
  const scores = runs
    .filter((run) => run.game === game.id && run.rulesVersion === game.rulesVersion)
    .filter(({ config, ranked }) => config.level === chosen && ranked)
    .map(({ score }) => score);
  const chapters = chaptersOf(game.rulesVersion);

  return (
    <main className="mx-auto grid max-w-6xl grid-cols-1 gap-3 p-5 pt-1 max-sm:p-3 max-sm:pt-1">
      <header className="flex flex-wrap items-center gap-x-4">
        <h1 className="text-4xl max-sm:text-3xl">{game.newest ? 'First campaign' : 'Campaign'}</h1>
        <p className="mr-auto flex items-center gap-1.5 font-display text-xl font-bold">
          <StarIcon />
          {`${sumOf(stars, (count) => count)} of ${3 * stars.length}`}
          <span className="sr-only"> stars</span>
        </p>
        <Link
          href={game.newest ? '/campaign' : '/campaign?rules=1'}
          prefetch={false}
          className="button button-quiet"
        >
          {game.newest ? 'New campaign' : 'First campaign'}
        </Link>
      </header>
      {chapters.map(({ name, last, opening, closing }, chapter) => {
        const first = chapters[chapter - 1]?.last ?? 0;
        const isWon = stars.slice(first, last).map(Boolean);
        const [wide, narrow] = [wideTrail(isWon.length), narrowTrail(isWon.length)];
        const Place = PLACES[chapter] ?? PLACES[0];
        return (
          <section key={name} aria-label={name} className="card overflow-clip">
            <div className="flex flex-wrap items-baseline gap-x-3 px-4 py-2">
              <h2 className="text-xl">{name}</h2>
              <p className="text-sm text-dim">{isWon.at(-1) ? closing : opening}</p>
            </div>
            <div className="relative h-80 md:h-56">
              <svg
                aria-hidden
                viewBox="-900 330 2550 670"
                preserveAspectRatio="xMidYMax slice"
                className="absolute size-full"
              >
                <Place lit={Math.ceil((LIGHT_STEPS * isWon.filter(Boolean).length) / isWon.length)} />
              </svg>
              <Trail places={wide} isWon={isWon} className="max-md:hidden" />
              <Trail places={narrow} isWon={isWon} className="md:hidden" />
              <ol>
                {isWon.map((_, index) => (
                  <Stop
                    key={index}
                    number={first + index + 1}
                    name={game.campaign?.[first + index]?.name}
                    stars={stars}
                    places={{ wide: wide[index], narrow: narrow[index] }}
                    ship={first + index + 1 === last ? SHIPS[chapter] : undefined}
                    isChosen={first + index + 1 === chosen}
                    onChoose={() => setPicked(first + index + 1)}
                  />
                ))}
              </ol>
            </div>
          </section>
        );
      })}
      <Briefing game={game} number={chosen} best={Math.max(0, ...scores)} />
    </main>
  );
}

/** With `rules=1` in the address, it is the map of the first campaign. */
export function CampaignMap(): ReactElement {
  const { game } = useView();
  const shown = useSearchParams().get('rules') === '1' ? rulesOf(game, 1) : game;
  return <Chapters key={shown.rulesVersion} game={shown} />;
}
