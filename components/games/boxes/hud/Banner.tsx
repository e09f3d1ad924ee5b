import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useState } from 'react';
import { Key } from '@/components/shell/KeyHint';

import { SEAT_NAMES, type SeatIndex } from '@/game/boxes/measures';
import { upkeepOf } from '@/game/boxes/salary';
import type { State } from '@/game/boxes/state';
import { humansOf, loneHuman } from '@/game/boxes/statistics';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { deviceAtom } from '@/lib/client/input/device';
import { seatColour } from '../art/palette';
import { WAYS } from '../controls/actions';
import { countdownOf } from '../controls/controls';
import { useOwnAction } from '../controls/KeyTable';
import { describeEnding } from '../words';
import { useEvents, useField, useLive } from '../hooks';
import { Note } from './Note';

const selectPhase = (
  state: State,
): { running: boolean; count?: number; verdict?: string; winner?: SeatIndex | null } => ({
  count:
    Math.ceil((countdownOf(state) ?? 0) / TICKS_PER_SECOND) || (countdownOf(state) === 0 ? 1 : undefined),
  running: state.running,
  verdict: state.ending ? describeEnding(state) : undefined,
  winner: state.ending?.winner,
});

/** Says over the field how to start the battle, or how it ended. */
export function Banner(): ReactElement | null {
  const { running, count, verdict, winner } = useLive(selectPhase);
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
  if (count)
    return (
      <Note className="top-[34%] px-6 font-display">
        <span className="block text-lg text-dim">Battle in</span>{' '}
        <span key={count} className="block animate-(--rise) text-7xl font-black text-accent compact:text-5xl">
          {count}
        </span>
      </Note>
    );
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

function selectNewcomer(state: State): { seat?: SeatIndex; hasBases: boolean } {
  const player = loneHuman(state);
  return { seat: player?.spawned ? undefined : player?.seat, hasBases: state.bases.length > 0 };
}

/** Until the first box is bought. */

export function FirstHint(): ReactElement | null {
  const { seat, hasBases } = useLive(selectNewcomer);
  const device = useAtomValue(deviceAtom);
  const actionOf = useOwnAction();
  if (seat === undefined) return null;
  return (
    <Note className="top-1.5 text-sm compact:top-8 compact:px-2 compact:py-0.5 compact:text-xs">
      {device === 'touch' ? (
        `Touch ${hasBases ? 'a grey base' : 'a place'}, then hold a box`
      ) : (
        <>
          <span className="space-x-0.5">
            {WAYS.map((way) => (
              <Key key={way} of={actionOf(seat, way)} />
            ))}
          </span>{' '}
          moves your cursor. Hold <Key of={actionOf(seat, 'regular')} />,{' '}
          <Key of={actionOf(seat, 'armored')} /> or <Key of={actionOf(seat, 'ranged')} /> to buy there.
          {hasBases && ' Buy on a grey base to take it.'}
        </>
      )}
    </Note>
  );
}
