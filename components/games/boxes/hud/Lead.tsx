import { Crown } from 'lucide-react';
import type { ReactElement } from 'react';
import { limitOf } from '@/game/boxes/config';
import { byMerit } from '@/game/boxes/ending';
import { SEAT_NAMES, type SeatIndex } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';
import { seatColour } from '../art/palette';
import { useField, useSnapshot } from '../hooks';

interface Runner {
  seat: SeatIndex;
  kills: number;
  isOut: boolean;
  leads: boolean;
  /** Of the kill limit or, without one, of the most kills. */
  share: number;
}

function selectRunners({ players, config }: State): Runner[] {
  const seated = players.filter(({ control }) => control !== 'empty');
  const [leader] = seated.filter(({ isOut }) => !isOut).sort(byMerit);
  const goal = config.killLimitOn
    ? limitOf(config, 'kill')
    : Math.max(1, ...seated.map(({ kills }) => kills));
  return seated.map(({ seat, kills, isOut }) => ({
    seat,
    kills,
    isOut,
    share: Math.min(1, kills / goal),
    leads: kills > 0 && seat === leader?.seat,
  }));
}

/** Who is winning: a bar for each army, and a crown on the first. */
export function Lead(): ReactElement {
  const { state, controls, isWatched } = useField();
  const [own, other] = isWatched ? [] : controls.playersOf(state);
  const goal = state.config.killLimitOn ? ` of ${limitOf(state.config, 'kill')} kills` : ' kills';
  return (
    <ul aria-label="Kills" className="flex gap-1.5 px-2.5 pt-2 compact:gap-1 compact:px-1 compact:pt-1">
      {useSnapshot(selectRunners).map(({ seat, kills, isOut, leads, share }) => (
        <li
          key={seat}
          className={`relative isolate flex flex-1 items-center gap-1.5 overflow-clip rounded-md border bg-night/90 px-2 font-display font-bold roomy:py-0.5 roomy:text-xl compact:gap-1 compact:px-1 compact:text-xs ${leads ? 'border-current' : 'border-transparent'}`}
          style={{ color: seatColour(seat) }}
        >
          <span
            className="absolute inset-0 -z-10 origin-left bg-current opacity-25"
            data-meter
            style={{ scale: `${share} 1` }}
          />
          <span>{seat === own?.seat && !other ? 'You' : SEAT_NAMES[seat]}</span>
          {leads && (
            <Crown role="img" aria-label="leads" fill="currentColor" className="size-[1em] shrink-0" />
          )}
          <span className="ml-auto text-ink">
            {isOut ? 'Out' : kills}
            {!isOut && (
              <span className="font-sans text-xs font-normal text-dim max-lg:hidden compact:hidden">
                {goal}
              </span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
