import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LineChart } from '@/components/ui/LineChart';
import { loadRecording } from '@/lib/client/load-recording';
import type { Ghost } from '@/lib/client/match/ghost';
import { formatGap } from '@/lib/formats/score';
import { formatTicks } from '@/lib/formats/time';
import { useField } from '../field';
import { useView } from '../view';

/** Who won against the ghost. */
export function HeadToHead({ ghost: { name, recording } }: { ghost: Ghost }): ReactElement {
  const { game } = useView();
  const { playthrough, state } = useField();
  const score = playthrough.game.score(state);
  const lead = score - recording.score;
  const gap = formatGap(game, score, recording.score);
  return (
    <p className="font-display text-lg leading-tight font-bold wrap-anywhere short:text-base">
      <output aria-label="Head to head">
        {lead === 0 ? 'A dead heat' : lead > 0 ? `You win by ${gap}` : `You lose by ${gap}`}{' '}
        <span className="text-sm font-semibold text-warning">
          (<bdi>{name}</bdi>: {game.formatScore(recording.score)})
        </span>
      </output>
    </p>
  );
}

export function BothScores({ ghost: { id, recording } }: { ghost: Ghost }): ReactElement {
  const { game } = useView();
  const { playthrough, state } = useField();
  const whole = useQuery({ queryKey: ['whole ghost', id], queryFn: () => loadRecording(game, recording) })
    .data?.playthroughs[0];
  return (
    <LineChart
      label="Both scores"
      values={[...playthrough.scores, playthrough.game.score(state)]}
      rival={whole && [...whole.scores, recording.score]}
      from="0:00"
      to={formatTicks(Math.max(playthrough.ticks, recording.ticks))}
      format={game.formatScore}
    />
  );
}
