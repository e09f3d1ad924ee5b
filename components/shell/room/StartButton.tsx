import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { isCupOver } from '@/lib/formats/cup';
import type { RoomView } from '@/lib/formats/rooms';
import { useRoom } from './use-room';

const WAITING = 'grid flex-1 place-items-center text-center text-sm text-dim';

function labelOf({ cup, round }: RoomView): string {
  if (!cup || isCupOver(cup)) return round ? 'Next round' : 'Start';
  return cup.hasBegun ? `Round ${cup.played + 1} of ${cup.rounds.length}` : 'Start the cup';
}

/** Or else what everyone is waiting for. */
export function StartButton(): ReactElement {
  const { room, isHost, send } = useRoom();
  const players = room.members.filter(({ seat, isHere }) => seat !== null && isHere);
  if (!isHost) {
    const host = room.members.find(({ id }) => id === room.host);
    return (
      <p className={WAITING}>{host ? `Waiting for ${host.name} to start` : 'Waiting for the players'}</p>
    );
  }
  if (players.length < 2 || players.every(({ kind }) => kind === 'bot'))
    return <p className={WAITING}>Invite a friend or add a bot, and then start.</p>;
  return (
    <button
      className="button button-primary min-h-12 flex-1 font-display text-lg"
      onClick={() => send({ type: 'start' })}
    >
      <Play fill="currentColor" /> {labelOf(room)}
    </button>
  );
}
