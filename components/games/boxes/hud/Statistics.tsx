import { type ReactElement, useCallback } from 'react';
import { Art } from '@/components/stage/ArtSheet';
import { COLOURS, SEAT_NAMES, type SeatIndex, SEATS } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';
import { type Statistic, statisticsOf } from '@/game/boxes/statistics';
import { seatColour } from '../art/palette';
import { BOX_ART } from '../art/sprites';
import { useLive, useField } from '../hooks';

const ratio = (value: number): string => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);

export const STATISTICS: {
  key: Statistic;
  short: string;
  meaning: string;
  format?(value: number): string;
}[] = [
  { key: 'regular', short: 'T0', meaning: 'Regular' },
  { key: 'armored', short: 'T1', meaning: 'Armored' },
  { key: 'ranged', short: 'T2', meaning: 'Ranged' },
  { key: 'population', short: 'Po', meaning: 'Population' },
  { key: 'kills', short: 'Ki', meaning: 'Kills' },
  { key: 'killValue', short: 'KV', meaning: 'Kill value' },
  { key: 'killsPerDeath', short: 'KD', meaning: 'Kills ÷ deaths', format: ratio },
  { key: 'valuePerDeath', short: 'VD', meaning: 'Value ÷ deaths', format: ratio },
  {
    key: 'money',
    short: '$',
    meaning: 'Money',
    format: (value) => (value < 10_000 ? `$${value}` : `$${Math.floor(value / 1000)}k`),
  },
];

/** A line of the table runs across, or down on a phone that is on its side. */
const LINE =
  'relative grid flex-1 auto-cols-fr grid-flow-col grid-cols-[var(--name)] items-center text-center low:auto-rows-fr low:grid-flow-row low:grid-cols-1';

/** What a label means, while it is pointed at or tapped. */
const TIP =
  'pointer-events-none absolute top-full right-0 z-20 mt-1 rounded-md border border-line bg-raised px-2 py-1 text-xs whitespace-nowrap text-ink opacity-0 group-hover:opacity-100 group-focus:opacity-100 roomy:xl:sr-only low:top-0 low:right-full low:mt-0';

function PlayerLine({ seat }: { seat: SeatIndex }): ReactElement {
  const select = useCallback(
    ({ players }: State) => {
      const { isOut, control } = players[seat];
      return { ...statisticsOf(players[seat]), isOut, control };
    },
    [seat],
  );
  const { isOut, control, ...figures } = useLive(select);
  const color = seatColour(seat);
  return (
    <div
      role="row"
      className={`${LINE} rounded-md font-display font-bold`}
      style={{ background: `${color}14` }}
    >
      <div
        role="rowheader"
        className="flex items-center gap-1.5 pl-1 compact:justify-center compact:pl-0"
        style={{ color }}
      >
        <Art
          sprite={BOX_ART[seat].regular}
          className={`size-5 compact:size-4 ${isOut ? 'opacity-30' : ''}`}
        />
        <span className="compact:sr-only">
          {SEAT_NAMES[seat]}{' '}
          <span className="font-sans text-[11px] font-normal text-dim">
            {isOut ? 'out' : control === 'human' ? '' : 'computer'}
          </span>
        </span>
      </div>
      {STATISTICS.map(({ key, format = String }) => (
        <div
          key={key}
          role="cell"
          className={isOut ? 'text-dim line-through' : undefined}
          style={key === 'kills' || key === 'money' ? { color } : undefined}
        >
          {format(figures[key])}
        </div>
      ))}
    </div>
  );
}

export function Statistics(): ReactElement {
  const { config } = useField().state;
  return (
    <div
      role="table"
      aria-label="Statistics"
      className="hud-panel flex min-w-0 flex-col gap-0.5 bg-night/90 py-1.5 text-[15px] leading-snug [--name:8.5rem] compact:text-xs compact:leading-tight compact:[--name:1.5rem] low:flex-row low:text-[11px]"
    >
      <div role="row" className={`${LINE} text-dim low:w-5 low:flex-none`}>
        <div role="columnheader">
          <span className="sr-only">Player</span>
        </div>
        {STATISTICS.map(({ key, short, meaning }) => (
          <div
            key={key}
            role="columnheader"
            tabIndex={-1}
            className="group relative cursor-help leading-none outline-none"
          >
            <b className="font-display text-ink">{short}</b> <span className={TIP}>{meaning}</span>
            <span aria-hidden className="hidden text-[11px] whitespace-nowrap roomy:xl:block">
              {meaning}
            </span>
          </div>
        ))}
      </div>
      {SEATS.filter((seat) => config[COLOURS[seat]] !== 'empty').map((seat) => (
        <PlayerLine key={seat} seat={seat} />
      ))}
    </div>
  );
}
