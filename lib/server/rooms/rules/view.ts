import type { CupView, RoomView, RoundView } from '@/lib/formats/rooms';
import { shownName } from './made-up-names';
import { hostOf, isHere } from './members';
import type { Room, Round } from './room';

function viewOfCup(room: Room): CupView | undefined {
  const { cup } = room;
  if (!cup) return undefined;
  const players = cup.players.map((player) => {
    const { member, results } = player;
    const now = room.members.find(({ id }) => id === member);
    return { member, name: shownName(room, member, now ?? player), results: [...results] };
  });
  return { rounds: [...cup.rounds], hasBegun: cup.firstRound !== undefined, played: cup.played, players };
}

function viewOfRound(room: Room, { number, terms, entrants, ranking, wasEnded }: Round): RoundView {
  return {
    number,
    terms,
    ranking,
    wasEnded,
    entrants: entrants.map(({ member, name, tokenHash, isBot, forfeit, attacks, score, tally, points }) => ({
      member,
      name: shownName(room, member, { name, tokenHash }),
      isBot,
      forfeit,
      attacks: [...attacks],
      result: ranking && { score: tally ?? score, points },
    })),
  };
}

/** What anyone with the code may see: no token and no account. */
export function viewOf(room: Room): Omit<RoomView, 'epoch' | 'version'> {
  const { terms, round, isLocked, hasMadeUpNames } = room;
  const host = hostOf(room);
  const members = room.members
    .filter((member) => member === host || member.seat !== null || member.points > 0 || isHere(member))
    .map((member) => {
      const { id, visit, kind, seat, isWatching, points } = member;
      const name = shownName(room, id, member);
      return { id, visit, name, kind, seat, isWatching, points, isHere: isHere(member) };
    });
  return {
    host: host?.id ?? null,
    terms,
    isLocked,
    hasMadeUpNames,
    cup: viewOfCup(room),
    members,
    round: round && viewOfRound(room, round),
  };
}
