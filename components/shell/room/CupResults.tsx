import clsx from 'clsx';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { warn } from '@/lib/client/notices';
import { download } from '@/lib/client/save-file';
import { standingsOf } from '@/lib/formats/cup';
import { ordinal } from '@/lib/formats/race-words';
import type { CupView } from '@/lib/formats/rooms';
import { Podium } from './Podium';
import { useRoom } from './use-room';
import { useRoundTitles } from './use-round-titles';

export function CupResults({ cup }: { cup: CupView }): ReactElement {
  const { connection, me } = useRoom();
  const titles = useRoundTitles(cup.rounds);
  const standings = standingsOf(cup);
  const winners = standings.filter(({ place }) => place === 1);
  const save = (): void =>
    void import('@/lib/formats/cup-file')
      .then(({ csvOf }) => download(`KuVid cup ${connection.identity.code}.csv`, csvOf(cup, titles)))
      .catch(warn);
  return (
    <section
      aria-label="The cup’s results"
      className="card col-span-full grid grid-cols-1 gap-3 border-accent p-4 compact:p-3"
    >
      <header className="flex items-center gap-2">
        <h2 className="mr-auto min-w-0 text-4xl wrap-anywhere text-accent compact:text-2xl">
          {winners.length === 1 ? (
            <>
              <bdi>{winners[0]?.name}</bdi> wins the cup
            </>
          ) : (
            'The cup is shared'
          )}
        </h2>
        <button className="button" onClick={save}>
          <Download /> CSV
        </button>
      </header>
      <div className="mx-auto w-full max-w-lg">
        <Podium title="After all rounds" players={standings} />
      </div>
      <ol aria-label="The cup’s standings" className="columns-[13rem] gap-x-6 text-sm">
        {standings.map(({ member, place, name, points }) => (
          <li
            key={member}
            className={clsx('flex gap-2 border-t border-line/50 py-0.5', member === me?.id && 'text-accent')}
          >
            <b className="w-9 shrink-0 font-display">{ordinal(place)}</b>{' '}
            <bdi className="mr-auto truncate font-semibold">{name}</bdi>{' '}
            <span className="whitespace-nowrap">{points} pt</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
