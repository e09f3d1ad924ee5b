import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useDraft } from '@/components/shell/build/draft';
import { Readout } from '@/components/shell/hud/Readout';
import { useControls } from '@/components/shell/play/use-controls';
import { useFeedback } from '@/components/shell/play/use-feedback';
import { SeatContext, useLive } from '@/components/shell/seat';
import { useView } from '@/components/shell/view';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import { type GameDefinition, TICKS_PER_SECOND } from '@/game/engine/definition';
import { startPlaythrough } from '@/game/engine/playthrough';
import { QUADRANTS } from '@/game/recoil/config';
import type { State } from '@/game/recoil/state';
import { Seat } from '@/lib/client/seat';
import { pointerControls } from '../controls';
import { keepSafe, keepTargets } from '../practice';
import { Scene } from '../scene/Scene';

const selectSpeed = ({ ship }: State): { speed: number } => ({
  speed: 10 * Math.round((Math.hypot(ship.vx, ship.vy) * TICKS_PER_SECOND) / 10),
});

function Speed(): ReactElement {
  return <Readout label="Speed" value={useLive(selectSpeed).speed} className="text-base!" />;
}

function rangeOf(game: GameDefinition): GameDefinition {
  return {
    ...game,
    isOver: () => false,
    step(state: State, commands, emit) {
      keepSafe(state);
      state.ship.safeUntil = 0;
      keepTargets(state, 'mine', 3, 130);
      // Nothing here hurts, so nothing says so.
      game.step(state, commands, (event) => event.type === 'hurt' || emit(event));
    },
  };
}

/** Unrecorded practice with the loadout in the draft. */
export function Range(): ReactElement {
  const { game, createPilot } = useView();
  const { config } = useDraft();
  const [seat] = useState(
    () =>
      new Seat(startPlaythrough(rangeOf(game), game.config.parse({}), 1), ({ input }) => createPilot(input)),
  );
  const [hasFocus, setFocus] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    Object.assign(
      seat.playthrough.config,
      Object.fromEntries(QUADRANTS.map((quadrant) => [quadrant, config[quadrant]])),
    );
  }, [seat, config]);
  useControls(seat.input, hasFocus, hasFocus ? { pause: () => box.current?.blur() } : {});
  useFeedback(seat);
  const driver = useMemo(
    (): Driver => ({ svgOnly: true, running: true, onFrame: (seconds) => seat.frame(seconds) }),
    [seat],
  );

  return (
    <div
      ref={box}
      role="application"
      aria-label="Safe range. Hold the arrow keys to fire, and press Escape or Tab to leave."
      tabIndex={0}
      className="relative h-60 overflow-clip rounded-xl border border-line select-none"
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
      // Ahead of the press, since gaining focus clears the input.
      onPointerDownCapture={() => flushSync(() => box.current?.focus({ preventScroll: true }))}
    >
      <SeatContext value={seat}>
        <DriverContext value={driver}>
          <Scene controls={pointerControls} />
        </DriverContext>
        <div className="pointer-events-none absolute inset-x-2 top-1.5 flex justify-between text-xs text-dim">
          Safe range: press and hold to fire
          <Speed />
        </div>
      </SeatContext>
    </div>
  );
}
