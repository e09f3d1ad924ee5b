import Link from 'next/link';
import type { ReactElement } from 'react';
import { Medals, Stars } from '@/components/ui/Awards';
import { marksOf } from '@/lib/formats/awards';
import { formatGap } from '@/lib/formats/score';
import type { Setup } from '@/lib/formats/setup';
import { replayLink } from '../replay/links';
import { useView } from '../view';

interface Props {
  setup: Setup;
  score: number;
  /** A level that is lost earns nothing, whatever its score. */
  isLost: boolean;
  /** The address of the results. */
  here: string;
}

/** The medal or stars that a score has earned, and how far off the next was. */
export function Award({ setup, score, isLost, here }: Props): ReactElement | null {
  const { game } = useView();
  const marks = marksOf(game, setup);
  if (marks.length === 0) return null;
  const reached = isLost ? 0 : marks.filter((mark) => score >= mark.score).length;
  const next = marks[reached];
  const size = 'size-9 short:size-6';
  return (
    <div className="my-2 flex items-center gap-3 short:my-0.5">
      {setup.level ? (
        <Stars count={isLost ? 0 : reached + 1} className={size} />
      ) : (
        <Medals count={reached} className={size} />
      )}
      <p className="text-sm leading-tight">
        {isLost
          ? 'Meet the goal for a star.'
          : next
            ? `${formatGap(game, next.score, score)} short of ${next.name}.`
            : `${marks.at(-1)?.name}: the best there is.`}{' '}
        {next && (
          <Link className="link whitespace-nowrap" prefetch={false} href={replayLink(next.solution, here)}>
            Watch a bot do it
          </Link>
        )}
      </p>
    </div>
  );
}
