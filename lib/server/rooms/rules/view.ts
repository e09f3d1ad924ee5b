import type { RoomView, RoundView } from '@/lib/formats/rooms';
import { hostOf, isHere } from './members';
import type { Room, Round } from './room';

function viewOfRound({ number, terms, entrants, ranking, wasEnded }: Round): RoundView {
  return {
    number,
    terms,
    ranking,
    wasEnded,
    entrants: entrants.map(({ member, name, isBot, forfeit, attacks, score, tally, points }) => ({
      member,
      name,
      isBot,
      forfeit,
      attacks: [...attacks],
      result: ranking && { score: tally ?? score, points },
    })),
  };
}

/** What anyone with the code may see: no token and no account. */
export function viewOf(room: Room): Omit<RoomView, 'epoch' | 'version'> {
  const { terms, round } = room;
  const host = hostOf(room);
  const members = room.members
    .filter((member) => member === host || member.seat !== null || member.points > 0 || isHere(member))
    .map((member) => {
      const { id, visit, name, kind, seat, isWatching, points } = member;
      return { id, visit, name, kind, seat, isWatching, points, isHere: isHere(member) };
    });
  return { host: host?.id ?? null, terms, members, round: round && viewOfRound(round) };
}
