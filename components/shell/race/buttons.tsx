import { useAtomValue } from 'jotai';
import { Check, LogOut, Swords } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { type RoomLink, sleep } from '@/lib/client/race/room-link';
import { linkTo } from '@/lib/formats/config-link';
import { useView } from '../view';

/** Long enough to tell the server, and not so long that a dead network traps the player. */
const FAREWELL_MS = 1500;

export function ReadyButton({ link, children }: { link: RoomLink; children: string }): ReactElement {
  const isReady = useAtomValue(link.roomAtom).players[link.side]?.isReady ?? false;
  return (
    <button
      data-first
      aria-pressed={isReady}
      className={`button min-h-12 ${isReady ? 'border-accent' : 'button-primary'}`}
      onClick={() => link.send('PATCH', '/seat', { isReady: !isReady })}
    >
      {isReady ? <Check className="text-accent" /> : <Swords />}
      {isReady ? 'Waiting for your rival' : children}
    </button>
  );
}

export function LeaveButton({ link, children }: { link: RoomLink; children: string }): ReactElement {
  const { game } = useView();
  const router = useRouter();
  const leave = async (): Promise<void> => {
    await Promise.race([link.send('DELETE', '/seat'), sleep(FAREWELL_MS)]);
    router.push(linkTo('build', game, link.room));
  };
  return (
    <button className="button" onClick={leave}>
      <LogOut />
      {children}
    </button>
  );
}
