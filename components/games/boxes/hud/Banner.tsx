import { useAtomValue } from 'jotai';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Key } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import { PREY, TRAITS } from '@/game/boxes/kinds';
import { SEAT_NAMES, type SeatIndex } from '@/game/boxes/measures';
import { upkeepOf } from '@/game/boxes/salary';
import type { State } from '@/game/boxes/state';
import { humansOf, loneHuman } from '@/game/boxes/statistics';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { deviceAtom } from '@/lib/client/input/device';
import { seatColour } from '../art/palette';
import { BOX_ART } from '../art/sprites';
import { WAYS } from '../controls/actions';
import { useOwnAction } from '../controls/KeyTable';
import { describeEnding } from '../words';
import { useEvents, useField, useLive } from '../hooks';

function Note({ className, children }: { className: string; children: ReactNode }): ReactElement {
  return (
    <p
      className={`pointer-events-none absolute inset-x-2 mx-auto w-fit rounded-2xl bg-night/90 px-3 py-1 text-center font-semibold ${className}`}
    >
      {children}
    </p>
  );
}

const selectPhase = (state: State): { running: boolean; verdict?: string; winner?: SeatIndex | null } => ({
  running: state.running,
  verdict: state.ending ? describeEnding(state) : undefined,
  winner: state.ending?.winner,
});

/** Says over the field how to start the battle, or how it ended. */
export function Banner(): ReactElement | null {
  const { running, verdict, winner } = useLive(selectPhase);
  const { state, controls, isWatched } = useField();
  const device = useAtomValue(deviceAtom);
  if (verdict) {
    return (
      <Note className="top-[42%] font-display text-4xl compact:text-xl">
        <span style={typeof winner === 'number' ? { color: seatColour(winner) } : undefined}>{verdict}</span>
      </Note>
    );
  }
  if (running || isWatched || controls.online) return null;
  const isParty = humansOf(state).length > 1;
  return (
    <Note className="bottom-1.5 text-sm compact:text-xs">
      {isParty && device === 'touch' && (
        <span className="block text-warning">Several people need a keyboard or gamepads.</span>
      )}
      Buy and draw, then{' '}
      {device === 'touch' ? (
        'tap the swords'
      ) : (
        <>
          press <Key of="run" />
        </>
      )}{' '}
      to fight.
      {isParty && device !== 'touch' && (
        <span className="hidden compact:inline portrait:inline">
          {' '}
          <Key of="pause" /> shows everyone’s keys.
        </span>
      )}
    </Note>
  );
}

/** Says for a few seconds who has just gone out. */
export function OutNotice(): ReactElement | null {
  const [seat, setSeat] = useState<SeatIndex>();
  const { state } = useField();
  useEvents((event) => event.type === 'eliminated' && setSeat(event.seat));
  useEffect(() => {
    const timer = setTimeout(() => setSeat(undefined), 4000);
    return () => clearTimeout(timer);
  }, [seat]);
  if (seat === undefined) return null;
  return (
    <Note className="top-[22%] font-display text-3xl compact:text-lg">
      <span style={{ color: seatColour(seat) }}>
        {seat === loneHuman(state)?.seat ? 'You are' : `${SEAT_NAMES[seat]} is`} out
      </span>
    </Note>
  );
}

function selectUpkeep(state: State): { percent: number } {
  const player = loneHuman(state);
  return { percent: player && state.running ? 10 * Math.round(upkeepOf(state, player.seat) / 10) : 0 };
}

export function UpkeepNotice(): ReactElement | null {
  const { percent } = useLive(selectUpkeep);
  if (percent === 0) return null;
  return (
    <Note className="bottom-1.5 text-xs text-warning">
      A large army: upkeep takes {percent} % of your salary
    </Note>
  );
}

/** The counters are shown until the battle has run for this long. */
const HINT_TICKS = 25 * TICKS_PER_SECOND;

function selectNewcomer(state: State): { seat?: SeatIndex; hasBought: boolean; hasBases: boolean } {
  const player = state.clock < HINT_TICKS ? loneHuman(state) : undefined;
  return { seat: player?.seat, hasBought: Boolean(player?.spawned), hasBases: state.bases.length > 0 };
}

const FIGHTERS = ['regular', 'ranged', 'armored'] as const;

export function FirstHint(): ReactElement | null {
  const { seat, hasBought, hasBases } = useLive(selectNewcomer);
  const device = useAtomValue(deviceAtom);
  const actionOf = useOwnAction();
  if (seat === undefined) return null;
  return (
    <Note className="top-1.5 text-sm compact:top-auto compact:bottom-9 compact:px-1.5 compact:text-xs portrait:compact:bottom-16">
      {!hasBought && (
        <span className="block">
          {device === 'touch' ? (
            'Touch the mat'
          ) : (
            <span className="space-x-0.5">
              {WAYS.map((way) => (
                <Key key={way} of={actionOf(seat, way)} />
              ))}
            </span>
          )}{' '}
          to move your cursor. Buy what beats the enemies near it.
          {hasBases && ' Buy on a grey base to take it.'}
        </span>
      )}
      <span className="flex flex-wrap justify-center gap-x-4 compact:gap-x-2 compact:text-[11px] compact:text-warning">
        {FIGHTERS.map((kind) => (
          <span key={kind} className="flex items-center gap-1">
            {device !== 'touch' && (
              <span className="compact:hidden">
                <Key of={actionOf(seat, kind)} />
              </span>
            )}
            <Art sprite={BOX_ART[seat][kind]} className="size-5 compact:hidden" />
            {TRAITS[kind].name} beats {TRAITS[PREY[kind]].name}
          </span>
        ))}
      </span>
    </Note>
  );
}
