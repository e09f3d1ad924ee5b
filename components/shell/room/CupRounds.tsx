import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CupView } from '@/lib/formats/rooms';
import { useRoom } from './use-room';
import { useRoundTitles } from './use-round-titles';

export function CupRounds({ cup: { rounds, played, hasBegun } }: { cup: CupView }): ReactElement {
  const { isHost, send } = useRoom();
  const titles = useRoundTitles(rounds);
  return (
    <>
      <div className="flex items-center justify-between">
        <h2 className="text-lg">The cup</h2>
        {isHost && hasBegun && (
          <button
            className="button button-quiet"
            onClick={() => confirm('End the cup now? It will have no podium.') && send({ type: 'close-cup' })}
          >
            End the cup
          </button>
        )}
      </div>
      <ol aria-label="The cup’s rounds" className="grid grid-cols-1 gap-1">
        {titles.map((title, index) => (
          <li
            key={index}
            aria-current={index === played && 'step'}
            className="flex min-h-11 items-center gap-2 rounded-xl border border-line bg-night/60 pl-3 aria-[current=step]:border-accent"
          >
            <b className="font-display">{index + 1}</b> <bdi className="mr-auto truncate">{title}</bdi>
            {index < played && <Check aria-label="Played" className="mr-3 text-accent" />}
            {isHost && !hasBegun && (
              <button
                aria-label={`Take round ${index + 1} out`}
                className="button button-quiet px-0"
                onClick={({ detail }) => detail < 2 && send({ type: 'drop-from-cup', index })}
              >
                <X />
              </button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
