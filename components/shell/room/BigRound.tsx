import { Menu } from 'lucide-react';
import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { RaceMatch } from '@/lib/client/rooms/race-match';
import type { RoundView } from '@/lib/formats/rooms';
import { NamedField } from '../race/NamedField';
import { inOrder } from '../race/racers';
import { useBeat } from '../race/use-beat';
import { useView } from '../view';
import { racersOf } from './racers';
import { RoundMenu } from './RoundMenu';
import { RoundStatus } from './RoundStatus';
import { usePulse } from './use-pulse';
import { useRoom } from './use-room';

const PICTURE_MS = 80;
const ROWS_A_COLUMN = 20;
/** With fewer players, the rows grow no taller. */
const LEAST_ROWS = 12;

/** A race on the big screen: the leaders' fields, and everyone's place, which slides as it changes. */
export function BigRound({ round }: { round: RoundView }): ReactElement {
  const { game, createControls } = useView();
  const { connection } = useRoom();
  const [match] = useState(() => new RaceMatch(connection, round, game, createControls, true));
  const [isMenuOpen, setMenuOpen] = useState(false);
  usePulse(match);
  const picture = useBeat(PICTURE_MS);
  useEffect(() => match.frame(), [match, picture]);
  const racers = racersOf(connection, round);
  const ranked = inOrder(racers);
  const columns = Math.ceil(racers.length / ROWS_A_COLUMN);
  const rows = Math.max(LEAST_ROWS, Math.ceil(racers.length / columns));
  const placeOf = (field: number): number | undefined => ranked.find(({ index }) => index === field)?.place;
  return (
    <main className="full-window big-screen grid grid-cols-[minmax(0,1fr)_auto] grid-rows-[auto_minmax(0,1fr)] gap-2 p-3">
      <header className="col-span-full flex items-center gap-4">
        <h1 className="mr-auto text-3xl">{game.title}</h1>
        <p translate="no" className="font-display text-xl font-bold tracking-widest text-accent">
          {connection.identity.code}
        </p>
        <button aria-label="Menu" className="button px-2.5" onClick={() => setMenuOpen(true)}>
          <Menu />
        </button>
      </header>
      <div className="@container relative grid auto-rows-fr grid-cols-2 gap-2">
        {match.pictured.fields.map((index) => (
          <NamedField
            key={index}
            field={match.fields[index]}
            name={`${placeOf(index)}. ${racers[index]?.name}`}
            picture={picture}
            className="text-lg font-bold"
          />
        ))}
        <RoundStatus match={match} round={round} note={round.ranking && 'The round is over'} />
      </div>
      <ol
        aria-label="Standings"
        className="big-standings"
        style={{ '--rows': rows, '--columns': columns } as CSSProperties}
      >
        {ranked
          .map(({ index, place, name, score, status }, order) => (
            <li
              key={index}
              aria-posinset={order + 1}
              data-place={score > 0 ? place : undefined}
              className={status && 'text-dim'}
              style={{ translate: `${100 * Math.floor(order / rows)}% ${100 * (order % rows)}%` }}
            >
              <b>{place}</b> <bdi>{name}</bdi> <b>{game.formatScore(score)}</b>
            </li>
          ))
          // A row that kept its place in the list would jump, and not slide.
          .sort((one, other) => Number(one.key) - Number(other.key))}
      </ol>
      {isMenuOpen && !round.ranking && <RoundMenu isIn={false} onClose={() => setMenuOpen(false)} />}
    </main>
  );
}
