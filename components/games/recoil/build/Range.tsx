import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useSetupForm } from '@/components/shell/build/setup-form';
import { FieldProvider } from '@/components/shell/field';
import { Readout } from '@/components/shell/hud/Readout';
import { useFeedback } from '@/components/shell/play/use-feedback';
import { useInput } from '@/components/shell/play/use-input';
import { useView } from '@/components/shell/view';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Command, Event } from '@/game/recoil/commands';
import { QUADRANTS } from '@/game/recoil/config';
import { recoil } from '@/game/recoil/definition';
import type { State } from '@/game/recoil/state';
import { startPractice } from '@/lib/client/match/practice';
import { keepSafe, keepTargets } from '../practice';
import { Scene } from '../scene/Scene';
import { useLive } from '../hooks';

const selectSpeed = ({ ship }: State): { speed: number } => ({
  speed: 10 * Math.round((Math.hypot(ship.vx, ship.vy) * TICKS_PER_SECOND) / 10),
});

function Speed(): ReactElement {
  return <Readout label="Speed" value={useLive(selectSpeed).speed} className="text-base!" />;
}

function stepRange(state: State, commands: readonly Command[], emit: (event: Event) => void): void {
  keepSafe(state);
  state.ship.safeUntil = 0;
  keepTargets(state, 'mine', 3, 130);
  // Nothing here hurts, so nothing says so.
  recoil.step(state, commands, (event) => event.type === 'hurt' || emit(event));
}

/** Unrecorded practice with the loadout in the query. */
export function Range(): ReactElement {
  const { createControls } = useView();
  const { config } = useSetupForm();
  const [match] = useState(() => startPractice({ ...recoil, step: stepRange }, createControls, {}));
  const [hasFocus, setFocus] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    Object.assign(
      match.own.playthrough.config,
      Object.fromEntries(QUADRANTS.map((quadrant) => [quadrant, config[quadrant]])),
    );
  }, [match, config]);
  useInput(match, hasFocus, hasFocus ? { pause: () => box.current?.blur() } : {});
  useFeedback(match);
  const driver = useMemo(
    (): Driver => ({ svgOnly: true, running: true, onFrame: (seconds) => match.frame(seconds) }),
    [match],
  );

  return (
    <div
      ref={box}
      role="application"
      aria-label="Safe range. Hold the arrow keys to fire, and press Escape or Tab to leave."
      tabIndex={0}
      className="relative h-60 overflow-clip rounded-xl border border-line select-none **:touch-pan-y!"
      onPointerCancel={() => box.current?.blur()}
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
      // Focus comes before the press is recorded, since gaining focus clears the input.
      onPointerDownCapture={() => flushSync(() => box.current?.focus({ preventScroll: true }))}
    >
      <FieldProvider field={match.own}>
        <DriverContext value={driver}>
          <Scene takesPointer />
        </DriverContext>
        <div className="pointer-events-none absolute inset-x-2 top-1.5 flex justify-between text-xs text-dim">
          Safe range: press and hold to fire
          <Speed />
        </div>
      </FieldProvider>
    </div>
  );
}
