import { Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { linkTo } from '@/lib/formats/config-link';
import { titleOfDaily } from '@/lib/formats/daily';
import { pictureOf } from '@/lib/formats/share';
import { useField } from '../field';
import { useStreak } from '../use-runs';
import { useCountdown } from '../use-today';
import { useView } from '../view';

export function DailyStanding(): ReactElement {
  const streak = useStreak();
  const countdown = useCountdown();
  return (
    <p className="flex items-center gap-1 text-sm text-dim">
      <Flame aria-hidden className="size-4 text-warning" />
      {`Streak: ${streak} ${streak === 1 ? 'day' : 'days'}. The next is in ${countdown}.`}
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
