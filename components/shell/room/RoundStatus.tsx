import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useState } from 'react';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import type { RoomConnection } from '@/lib/client/rooms/connection';
import type { RoomMatch } from '@/lib/client/rooms/room-match';
import type { RoundView } from '@/lib/formats/rooms';
import { useRoom } from './use-room';

const NEWS_MS = 2500;

/** The countdown's number, or a line on what is holding the game up. */
function statusOf({ clock }: RoomConnection, match: RoomMatch): number | string | undefined {
  if (match.isOver) return undefined;
  if (clock < 0) return Math.min(3, Math.ceil(-clock / TICKS_PER_SECOND));
  return match.isCatchingUp ? 'Catching up…' : undefined;
}

/** For a moment: the last attack that the player has sent or been sent. */
function useAttackNews({ entrants }: RoundView, ownIndex: number): string | undefined {
  const lines = entrants.flatMap(({ name, attacks }, index) =>
    attacks.flatMap(({ attack, from }, number) => {
      const key = `${index} ${number}`;
      if (index === ownIndex) return { key, text: `${entrants[from]?.name} sends you a ${attack}` };
      return from === ownIndex ? { key, text: `Your ${attack} goes to ${name}` } : [];
    }),
  );
  const keys = lines.map(({ key }) => key).join();
  const [seen, setSeen] = useState(keys);
  useEffect(() => {
    const timer = setTimeout(setSeen, NEWS_MS, keys);
    return () => clearTimeout(timer);
  }, [keys]);
  return lines.find(({ key }) => !seen.split(',').includes(key))?.text;
}

/** Over the field. `note` shows while nothing else needs saying, and `intro` with the countdown. */
export function RoundStatus({
  match,
  round,
  note,
  intro,
}: {
  match: RoomMatch;
  round: RoundView;
  note?: string;
  intro?: ReactElement;
}): ReactElement {
  const { connection } = useRoom();
  const [status, setStatus] = useState(() => statusOf(connection, match));
  const isCutOff = useAtomValue(connection.isCutOffAtom);
  const news = useAttackNews(round, connection.ownIndex);
  useEffect(() => {
    const timer = setInterval(() => setStatus(statusOf(connection, match)), 100);
    return () => clearInterval(timer);
  }, [connection, match]);
  useEffect(() => void (typeof status === 'number' && playSound('count', SOUNDS.step)), [status]);
  const line = isCutOff ? 'Reconnecting…' : (status ?? news ?? note);

  return (
    <div
      role="status"
      className="pointer-events-none absolute inset-0 z-20 grid justify-items-center p-1.5 text-ink"
    >
      {typeof status === 'number' ? (
        <span
          key="count"
          className="mt-[8%] self-start rounded-3xl bg-night/85 px-[6cqw] py-[2cqw] text-center font-display font-black"
        >
          <span className="block text-[min(16cqw,12dvh)] leading-none text-accent">{status}</span>
          {intro}
        </span>
      ) : (
        line && (
          <span
            key={line}
            className="max-w-full self-start truncate rounded-2xl border border-warning bg-night/90 px-3 py-0.5 text-center text-sm font-semibold compact:text-xs"
          >
            {line}
          </span>
        )
      )}
    </div>
  );
}
