import clsx from 'clsx';
import { type ReactElement, useEffect, useState } from 'react';
import { isOver } from '@/game/engine/playthrough';
import { placesOf } from '@/game/engine/ranking';
import type { Match } from '@/lib/client/match/match';
import { FieldPicture } from '../play/FieldPicture';
import { useView } from '../view';

const PICTURE_MS = 200;
const PICTURED_RIVALS = 2;

export interface Racer {
  name: string;
  isYou?: boolean;
  /** Why they are no longer playing, if not because their game has ended. */
  status?: string;
}

interface Props {
  match: Match;
  racers: readonly Racer[];
  /** Given where the viewer may watch anyone. */
  onWatch?(index: number): void;
}

function useBeat(): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((old) => old + 1), PICTURE_MS);
    return () => clearInterval(timer);
  }, []);
  return beat;
}

/** Everyone by their score just now, with the fields of those nearest to the one in front. */
export function Standings({ match, racers, onWatch }: Props): ReactElement {
  const { formatScore } = useView().game;
  const picture = useBeat();
  const rows = match.fields.map((field, index) => {
    const { game, state } = field.playthrough;
    return { field, index, score: game.score(state), ...(racers[index] ?? { name: '' }) };
  });
  const places = placesOf(rows, (one, other) => one.score > other.score);
  const sorted = rows.toSorted((one, other) => other.score - one.score);
  const front = sorted.findIndex(({ field }) => field === match.own);
  const nearest = sorted
    .filter(({ field }) => field !== match.own)
    .slice(Math.max(0, Math.min(front - 1, sorted.length - 1 - PICTURED_RIVALS)))
    .slice(0, PICTURED_RIVALS);

  return (
    <aside className="standings">
      <ol aria-label="Standings" className="standings-list">
        {sorted.map(({ field, index, name, score, isYou, status }) => {
          const note = status ?? (isOver(field.playthrough) ? 'done' : undefined);
          const content = (
            <>
              <span className="font-display font-bold text-dim">{places[index]}</span>{' '}
              <bdi className={clsx('min-w-0 flex-1 truncate text-left', isYou && 'font-bold text-accent')}>
                {name}
              </bdi>{' '}
              <span className="text-[11px] text-warning portrait:sr-only short:sr-only">{note}</span>{' '}
              <span className={clsx('font-display font-bold', note && 'text-dim')}>{formatScore(score)}</span>
            </>
          );
          const className = clsx('standings-row', field === match.own && 'border-accent!');
          return (
            <li key={index} className="min-w-0">
              {onWatch ? (
                <button
                  aria-pressed={field === match.own}
                  className={`${className} min-h-11 hover:border-dim`}
                  onClick={() => onWatch(index)}
                >
                  {content}
                </button>
              ) : (
                <div className={className}>{content}</div>
              )}
            </li>
          );
        })}
      </ol>
      <div className="standings-fields">
        {nearest.map(({ field, index, name }) => (
          <div
            key={index}
            role="img"
            aria-label={`${name}’s field`}
            className="relative aspect-4/3 min-h-0 overflow-clip rounded-lg border border-line bg-night"
          >
            <div inert className="absolute inset-0">
              <FieldPicture field={field} picture={picture} />
            </div>
            <bdi className="absolute top-0 left-0 max-w-full truncate rounded-br-md bg-night/80 px-1 text-[11px] leading-4">
              {name}
            </bdi>
          </div>
        ))}
      </div>
    </aside>
  );
}
