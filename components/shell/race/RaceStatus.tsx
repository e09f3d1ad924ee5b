import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useState } from 'react';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import type { RoomLink } from '@/lib/client/race/room-link';
import { GRACE_MS, KEEPING_UP_MS, otherSide } from '@/lib/formats/races';

/** The countdown, or who has fallen behind. */
function statusOf(link: RoomLink): number | string | undefined {
  const { round } = link.room;
  const now = link.now();
  if (!round || round.result) return undefined;
  if (now < round.startAt) return Math.min(3, Math.ceil((round.startAt - now) / 1000));
  const [own, rival] = [link.side, otherSide(link.side)].map((side) => {
    const { isOver, deadline } = round.lanes[side];
    return isOver || deadline - now > GRACE_MS - KEEPING_UP_MS
      ? undefined
      : Math.max(0, Math.ceil((deadline - now) / 1000));
  });
  if (own !== undefined) return 'Your connection is behind. Play on while it catches up.';
  return rival === undefined ? undefined : `Your rival has dropped, and has ${rival} s to come back.`;
}

export function RaceStatus({ link }: { link: RoomLink }): ReactElement {
  const [status, setStatus] = useState(() => statusOf(link));
  const isCutOff = useAtomValue(link.isCutOffAtom);
  useEffect(() => {
    const timer = setInterval(() => setStatus(statusOf(link)), 100);
    return () => clearInterval(timer);
  }, [link]);
  useEffect(() => void (typeof status === 'number' && playSound('count', SOUNDS.step)), [status]);
  const line = isCutOff ? 'Reconnecting. Play on.' : status;

  return (
    <div role="status" className="pointer-events-none absolute inset-0 grid justify-items-center p-2">
      {typeof status === 'number' ? (
        <span className="self-center font-display text-[22cqw] leading-none font-black text-accent">
          {status}
        </span>
      ) : (
        line && (
          <span className="self-start rounded-2xl border border-warning bg-night/90 px-3 py-1 text-center text-sm font-semibold compact:text-xs">
            {line}
          </span>
        )
      )}
    </div>
  );
}
