import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Match } from '@/lib/client/match/match';
import { useView } from '../view';
import { NamedField } from './NamedField';
import { inOrder, type Racer } from './racers';
import { useBeat } from './use-beat';

const PICTURE_MS = 200;
/** A player in a larger race sees the leaders, and those around them. */
const MOST_ROWS = 8;
const LEADERS = 3;

interface Props {
  match: Match;
  /** Each is asked several times a second. */
  racersNow(): readonly Racer[];
  picturedNow(): readonly number[];
  /** Given where the viewer may watch anyone. */
  onWatch?(index: number): void;
}

/** The players by their score just now, with the fields of a few. */
export function Standings({ match, racersNow, picturedNow, onWatch }: Props): ReactElement {
  const { formatScore } = useView().game;
  const picture = useBeat(PICTURE_MS);
  const racers = racersNow();
  const all = inOrder(racers);
  const frontIndex = match.fields.indexOf(match.own);
  const front = all.findIndex(({ index }) => index === frontIndex);
  const near = MOST_ROWS - LEADERS;
  const start = Math.max(LEADERS, Math.min(front - (near >> 1), all.length - near));
  const rows = onWatch ? all : [...all.slice(0, LEADERS), ...all.slice(start, start + near)];
  return (
    <aside className="standings">
      <ol aria-label="Standings" className="standings-list">
        {rows.map(({ index, place, name, score, isYou, status }) => {
          const content = (
            <>
              <span className="font-display font-bold text-dim">{place}</span>{' '}
              <bdi className={clsx('min-w-0 flex-1 truncate text-left', isYou && 'font-bold text-accent')}>
                {name}
              </bdi>{' '}
              <span className="text-[11px] text-warning portrait:sr-only short:sr-only">{status}</span>{' '}
              <span className={clsx('font-display font-bold', status && 'text-dim')}>
                {formatScore(score)}
              </span>
            </>
          );
          const className = clsx('standings-row', index === frontIndex && 'border-accent!');
          return (
            <li key={index} className="min-w-0">
              {onWatch ? (
                <button
                  aria-pressed={index === frontIndex}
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
        {picturedNow().map((index) => (
          <NamedField
            key={index}
            field={match.fields[index]}
            name={racers[index]?.name}
            picture={picture}
            className="aspect-4/3 text-[11px]"
          />
        ))}
      </div>
    </aside>
  );
}
