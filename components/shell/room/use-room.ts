import { createContext } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import type { RoomConnection } from '@/lib/client/rooms/connection';
import type { MemberView, Message, RoomView } from '@/lib/formats/rooms';

export interface InRoom {
  connection: RoomConnection;
  room: RoomView;
  /** Nothing for the moment in which the room has yet to list us. */
  me: MemberView | undefined;
  isHost: boolean;
  /** Whether the host has asked for the controls that a class needs. */
  showsTools: boolean;
  setShowsTools(shows: boolean): void;
  isBigScreen: boolean;
  /** The big screen gives up its seat, and takes one again as it is left. */
  setBigScreen(isBig: boolean): void;
  /** Tells the player if the room refuses. */
  send(message: Message): void;
}

export const RoomContext = createContext<InRoom | null>(null);

export function useRoom(): InRoom {
  return useProvided(RoomContext);
}
