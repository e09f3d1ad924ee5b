import { useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { Key } from '@/components/shell/KeyHint';
import type { SeatIndex } from '@/game/boxes/measures';
import type { State } from '@/game/boxes/state';
import { humansOf, loneHuman } from '@/game/boxes/statistics';
import { deviceAtom } from '@/lib/client/input/device';
import { seatColour } from '../art/palette';
import { WAYS } from '../controls/actions';
import { useOwnAction } from '../controls/KeyTable';
import { describeEnding } from '../words';
import { useLive, useField } from '../hooks';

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

function selectNewcomer(state: State): { seat?: SeatIndex; hasBases: boolean } {
  const player = loneHuman(state);
  return { seat: player?.spawned === 0 ? player.seat : undefined, hasBases: state.bases.length > 0 };
}

export function FirstHint(): ReactElement | null {
  const { seat, hasBases } = useLive(selectNewcomer);
  const device = useAtomValue(deviceAtom);
  const actionOf = useOwnAction();
  if (seat === undefined) return null;
  return (
    <Note className="top-[35%] text-sm">
      {device === 'touch' ? (
        'Touch the mat to move your cursor. Hold Regular to buy boxes there.'
      ) : (
        <>
          <span className="space-x-0.5">
            {WAYS.map((way) => (
              <Key key={way} of={actionOf(seat, way)} />
            ))}
          </span>{' '}
          move your cursor. Hold <Key of={actionOf(seat, 'regular')} /> to buy boxes there.
        </>
      )}
      {hasBases && <span className="block">Buy on a grey base to take it, and earn more.</span>}
    </Note>
  );
}
