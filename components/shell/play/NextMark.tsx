import { type ReactElement, useCallback, useMemo } from 'react';
import { MedalIcon, StarIcon } from '@/components/ui/Awards';
import type { Playthrough } from '@/game/engine/playthrough';
import { marksOf } from '@/lib/formats/awards';
import type { Setup } from '@/lib/formats/setup';
import { useLive } from '../field';
import { useView } from '../view';

const CHIP =
  'pointer-events-none absolute top-1 left-1 flex animate-(--rise) items-center gap-1 rounded-full bg-night/70 pr-2 text-[11px] leading-5 font-semibold whitespace-nowrap roomy:text-xs roomy:leading-6';

/** In a corner of the field: the next medal or star, the last once all are reached, or that this is practice. */
export function NextMark({ setup }: { setup: Setup }): ReactElement | null {
  const { game } = useView();
  const marks = useMemo(() => marksOf(game, setup), [game, setup]);
  const { reached } = useLive(
    useCallback(
      (state: unknown, played: Playthrough) => {
        const score = played.game.score(state);
        return { reached: marks.filter((mark) => score >= mark.score).length };
      },
      [marks],
    ),
  );
  const mark = marks[reached] ?? marks.at(-1);
  if (setup.isPractice) return <p className={`${CHIP} pl-2 text-warning`}>Practice</p>;
  if (!mark) return null;
  const text =
    reached === marks.length ? `${mark.name} reached` : `${mark.name} at ${game.formatScore(mark.score)}`;
  return (
    <p key={reached} className={`${CHIP} pl-1 text-ink`}>
      {mark.medal ? <MedalIcon medal={mark.medal} className="size-4" /> : <StarIcon className="size-3.5" />}
      {text}
    </p>
  );
}
