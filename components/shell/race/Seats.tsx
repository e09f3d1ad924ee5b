import type { ReactElement } from 'react';
import { useView } from '../view';
import type { Racer } from './racers';

/** Who sits where at a table, since the field itself shows only colours. */
export function Seats({ racers }: { racers: Omit<Racer, 'score'>[] }): ReactElement {
  const { game, table } = useView();
  return (
    <ul
      aria-label="Seats"
      className="flex justify-center gap-x-5 border-b border-line/60 bg-night px-2 text-sm leading-6 font-bold compact:gap-x-3 compact:text-[11px] compact:leading-4"
    >
      {racers.map(({ name, isYou, status }, seat) => (
        <li key={seat} className="truncate" style={{ color: table?.colourOf(seat) }}>
          <span className="sr-only">{`${game.table?.seatNames[seat]}: `}</span>
          <bdi>{name}</bdi> <span className="font-normal text-dim">{isYou ? 'you' : status}</span>
        </li>
      ))}
    </ul>
  );
}
