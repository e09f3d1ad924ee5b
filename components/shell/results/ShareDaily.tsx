import { Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { linkTo } from '@/lib/formats/config-link';
import { titleOfDaily } from '@/lib/formats/daily';
import { counted } from '@/lib/formats/plural';
import { pictureOf } from '@/lib/formats/share';
import { useField } from '../field';
import { useRuns, useStreak } from '../use-runs';
import { useCountdown, useToday } from '../use-today';
import { useView } from '../view';

/** The streak is shown once the run just played is among those that it counts. */
export function DailyStanding({ day, runId }: { day: number; runId?: string }): ReactElement {
  const [streak, countdown, today] = [useStreak(), useCountdown(), useToday()];
  const isCounted = useRuns()?.some(({ id }) => id === runId);
  return (
    <p className="flex items-center justify-center gap-1">
      <Flame aria-hidden className="size-4 shrink-0 text-warning" />
      {isCounted && Boolean(streak) && `Streak: ${counted(streak ?? 0, 'day')}. `}
      {day < today ? 'Today’s daily is open.' : `The next is in ${countdown}.`}
    </p>
  );
}

export function ShareDaily({ day }: { day: number }): ReactElement {
  const { game } = useView();
  const { playthrough } = useField();
  const score = playthrough.game.score(playthrough.state);
  const message = `${game.title} ${titleOfDaily(day, game.nameOfDaily?.(day))}\n${pictureOf([...playthrough.scores, score])} ${game.formatScore(score)}`;
  return (
    <CopyLink isMain message={message} path={linkTo('build', game, playthrough)}>
      Share
    </CopyLink>
  );
}
