import { type ReactElement, useCallback } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { KeyHint } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import { objectionToBuying } from '@/game/boxes/buying';
import { KINDS, PREY, TRAITS } from '@/game/boxes/kinds';
import type { SeatIndex } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';
import { recordOf } from '@/game/engine/lists';
import { BOX_ART } from '../art/sprites';
import { keyAction } from '../controls/actions';
import { SeatKeys, useOwnAction } from '../controls/KeyTable';
import { useLive, useField } from '../hooks';

function Counter({ seat, isColumn }: { seat: SeatIndex; isColumn: boolean }): ReactElement {
  const keys = useField().controls.keysOf(seat);
  const offers = useLive(
    useCallback(
      (state: State) => recordOf(KINDS, (kind) => !objectionToBuying(state, state.players[seat], kind)),
      [seat],
    ),
  );
  const actionOf = useOwnAction();
  return (
    <div
      className={`grid grid-cols-4 content-stretch gap-1.5 [grid-area:shop] compact:gap-1 portrait:grid-cols-1 portrait:content-end ${isColumn ? 'short:grid-cols-1 short:[@media(min-aspect-ratio:5/2)]:grid-cols-2' : 'low:grid-cols-2'}`}
    >
      {KINDS.map((kind) => {
        const { name, cost } = TRAITS[kind];
        const prey = PREY[kind];
        return (
          <HudButton
            key={kind}
            action={keyAction(keys, kind)}
            label={`Buy ${name}, $${cost}`}
            className="flex-col justify-center gap-1 p-1 font-display leading-none font-bold roomy:w-28 compact:text-xs portrait:min-h-[11dvh] portrait:min-w-15 short:flex-row short:justify-start short:gap-0.5 short:px-0.5"
          >
            <Art
              sprite={BOX_ART[seat][kind]}
              className={`size-11 transition compact:size-7 short:size-6! ${offers[kind] ? '' : 'opacity-40'}`}
            />
            <span className="grid gap-1 short:text-left">
              <span>
                {name} <span className="text-dim portrait:mt-1 portrait:block">${cost}</span>
              </span>
              <span className="flex h-4 items-center justify-center gap-1 font-sans text-xs font-semibold text-warning compact:text-[11px] short:justify-start">
                {prey ? (
                  <>
                    beats <Art sprite={BOX_ART[seat === 1 ? 0 : 1][prey]} className="size-5 compact:size-4" />
                  </>
                ) : (
                  'blocks'
                )}
              </span>
            </span>
            <KeyHint action={actionOf(keys, kind)} className="hud-corner short:top-auto short:bottom-0.5" />
          </HudButton>
        );
      })}
    </div>
  );
}

/** A lone player's buttons or, where there is room, everyone's keys. */
export function Shop({ isColumn }: { /** On a low screen. */ isColumn: boolean }): ReactElement | null {
  const { state, controls, isWatched } = useField();
  const seats = controls.playersOf(state).map(({ seat }) => seat);
  const [first] = seats;
  if (isWatched || first === undefined) return null;
  if (seats.length === 1) return <Counter seat={first} isColumn={isColumn} />;
  return (
    <div className="hud-panel grid items-center bg-night/90 py-1.5 [grid-area:shop] compact:hidden portrait:hidden">
      <SeatKeys seats={seats} />
    </div>
  );
}
