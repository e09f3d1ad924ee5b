import type { RoomConnection } from '@/lib/client/rooms/connection';
import type { RoomMatch } from '@/lib/client/rooms/room-match';
import type { RoundView } from '@/lib/formats/rooms';
import type { Racer } from '../race/racers';

/** A round's players as they stand. The score of the field in front is the one on screen, and the rest are the server's. */
export function racersOf(
  { room, ownIndex, standings }: RoomConnection,
  round: RoundView,
  match?: RoomMatch,
): Racer[] {
  const here = new Set(room?.members.flatMap(({ id, isHere }) => (isHere ? id : [])));
  return round.entrants.map(({ name, member, forfeit }, index) => {
    const front = match?.fields[index] === match?.own ? match?.own.playthrough : undefined;
    const isAway = member !== null && !here.has(member);
    return {
      name,
      score: front?.game.score(front.state) ?? standings.scores[index] ?? 0,
      isYou: index === ownIndex,
      status: forfeit ? 'out' : isAway ? 'away' : standings.done.includes(index) ? 'done' : undefined,
    };
  });
}
