import { type ReactElement, type ReactNode, useCallback } from 'react';
import { Count, Readout } from '@/components/shell/hud/Readout';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { ticksLeft } from '@/game/island/ending';
import { score } from '@/game/island/score';
import type { State } from '@/game/island/state';
import { townsOf } from '@/game/island/towns';
import { formatSeconds } from '@/lib/formats/time';
import { SealIcon } from '../art/marks';
import { counted } from '@/lib/formats/plural';
import { bannerOf, nameOf } from '../art/palette';
import { useField, useLive, useSeat, useSnapshot } from '../hooks';

const selectFigures = (state: State, seat: number): { points: number; seconds: number } => ({
  points: score(state, seat),
  seconds: Math.ceil(ticksLeft(state) / TICKS_PER_SECOND),
});

const selectShares = (state: State): { seat: number; towns: number; share: number; isOut: boolean }[] =>
  state.players.map(({ seat, isOut }) => {
    const towns = townsOf(state, seat).length;
    return { seat, towns, share: towns / state.towns.length, isOut };
  });

function Shares(): ReactElement {
  const { state } = useField();
  const shares = useSnapshot(selectShares);
  return (
    <div className="island-rivals grid min-w-0 flex-1 gap-1 roomy:max-w-xl">
      <div className="flex justify-between gap-1 leading-none">
        {shares.map(({ seat, towns, isOut }) => (
          <span
            key={seat}
            role="img"
            aria-label={`${nameOf(state, seat)}: ${counted(towns, 'town')}`}
            className={`flex items-center gap-0.5 roomy:gap-1.5 ${isOut ? 'opacity-50' : ''}`}
          >
            <SealIcon seat={seat} className="size-4 roomy:size-5" />
            <span className={`text-sm font-semibold compact:hidden ${isOut ? 'line-through' : ''}`}>
              {nameOf(state, seat)}
            </span>
            <Count value={towns} className="roomy:text-lg roomy:leading-none" />
          </span>
        ))}
      </div>
      <div className="flex h-1.5 overflow-clip rounded-full bg-black/50">
        {shares.map(({ seat, share }) => (
          <span
            key={seat}
            className="transition-[width]"
            data-meter
            style={{ width: `${100 * share}%`, background: bannerOf(seat).bright }}
          />
        ))}
      </div>
    </div>
  );
}

function Figures(): ReactElement {
  const seat = useSeat();
  const { points, seconds } = useLive(useCallback((state: State) => selectFigures(state, seat), [seat]));
  return (
    <>
      <Readout label="Score" value={points} className="min-w-[2em] text-[#f3cf7d]" />
      <Readout
        label="Time left"
        value={formatSeconds(seconds)}
        className={seconds <= 10 ? 'text-danger' : ''}
      />
    </>
  );
}

export function StatusBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="island-panel island-bar flex items-center justify-between gap-x-3 pl-3 [grid-area:bar] roomy:gap-x-8 roomy:p-1 roomy:pl-4">
      <Shares />
      <Figures />
      {children}
    </div>
  );
}
