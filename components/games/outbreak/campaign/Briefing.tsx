import { Play, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { continueLink, tryAt } from '@/components/shell/saves/continue-link';
import { useUnfinished } from '@/components/shell/saves/use-unfinished';
import type { CampaignLevel } from '@/game/engine/campaign';
import type { GameDefinition } from '@/game/engine/definition';
import { withCommas } from '@/game/engine/math';
import { LEVELS } from '@/game/outbreak/levels';
import { linkTo } from '@/lib/formats/config-link';
import { LevelPicture } from './LevelPicture';

interface Props {
  /** In the rules version whose campaign this is. */
  game: GameDefinition;
  number: number;
  best: number;
}

export function Briefing({ game, number, best }: Props): ReactElement {
  const { name, goal, stars } = game.campaign?.[number - 1] as CampaignLevel;
  const level = game.newest ? undefined : LEVELS[number - 1];
  const terms = { rulesVersion: game.rulesVersion, config: { level: number } };
  const begun = tryAt(game, terms, useUnfinished() ?? []);
  return (
    <section
      aria-label="Chosen level"
      className="card sticky bottom-2 flex flex-wrap items-center gap-x-4 gap-y-2 border-accent/60 bg-panel p-3 shadow-2xl"
    >
      {level && (
        <LevelPicture level={level} className="size-24 shrink-0 rounded-lg bg-night compact:size-20" />
      )}
      <div className="min-w-44 flex-1">
        <h2 className="text-xl">{`${number}. ${name}`}</h2>
        <p className="leading-tight font-semibold text-warning">{goal}</p>
        <p className="text-sm text-dim">{`Two stars at ${withCommas(stars[0])}, three at ${withCommas(stars[1])}.${best ? ` Your best is ${withCommas(best)}.` : ''}`}</p>
      </div>
      <div className="flex gap-1.5 max-sm:w-full">
        <Link
          href={begun ? continueLink(game, begun) : linkTo('play', game, terms)}
          className="button button-primary min-h-13 min-w-44 flex-1 text-xl"
        >
          <Play fill="currentColor" /> {begun ? 'Continue' : 'Play'}
        </Link>
        <Link
          href={linkTo('leaderboard', game, terms)}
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
