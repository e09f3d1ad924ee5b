import { useMutation } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { findReplay } from '@/lib/client/find-replay';
import { warn } from '@/lib/client/notices';
import { marksOf } from '@/lib/formats/awards';
import { personalKeys } from '@/lib/formats/config-link';
import { formatGap } from '@/lib/formats/score';
import { type Setup, setupOf } from '@/lib/formats/setup';
import { newSession, type Session } from '../play/session';
import { useView } from '../view';
import { useProspect } from './use-prospect';

interface Props {
  runId: string;
  setup: Setup;
  score: number;
  onReplace(session: Session): void;
}

/** A ghost that is a little better: the nearest person's, or else the bot's that earns the next medal or star. */
export function NextRival({ runId, setup, score, onReplace }: Props): ReactElement {
  const view = useView();
  const { game } = view;
  const { data, isPending } = useProspect(runId, setup, score);
  const mark = marksOf(game, setup).find((each) => each.score > score);
  const rival = data?.rival
    ? {
        id: data.rival.run,
        name: data.rival.player,
        note: `${formatGap(game, data.rival.score, score)} ahead`,
      }
    : mark
      ? {
          id: mark.solution,
          name: mark.medal ? `the ${mark.name.toLowerCase()} bot` : `the bot with ${mark.name}`,
          note: `over ${game.formatScore(mark.score)}`,
        }
      : { id: runId, name: 'your own ghost', note: 'no one is ahead' };
  const race = useMutation({
    mutationFn: () => findReplay(rival.id),
    networkMode: 'always',
    onSuccess({ rulesVersion, config, seed }) {
      // The player keeps their own weapons and looks.
      const own = Object.entries(setup.config).filter(([key]) => personalKeys(game).includes(key));
      const terms = { rulesVersion, seed, config: { ...config, ...Object.fromEntries(own) } };
      onReplace(newSession(view, { ...setupOf(game, terms), ghost: rival.id }));
    },
    onError: warn,
  });
  return (
    <button
      className={`button w-full border-warning/60 ${isPending ? 'invisible' : ''}`}
      aria-busy={race.isPending}
      onClick={() => race.isPending || race.mutate()}
    >
      <Swords className="text-warning" />
      <span className="min-w-0 leading-tight whitespace-normal wrap-anywhere">
        Race <bdi>{rival.name}</bdi> <span className="font-normal text-dim">· {rival.note}</span>
      </span>
    </button>
  );
}
