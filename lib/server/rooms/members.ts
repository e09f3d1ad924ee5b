// Who is in a room, who has a seat, and who is its host.
import { nameKey } from '@/lib/formats/accounts';
import { ApiError } from '@/lib/formats/api';
import { MAX_PLAYERS, MAX_SPECTATORS } from '@/lib/formats/rooms';
import { giveUp } from './referee';
import { isPlaying, type Member, type Room } from './room';

/** Connections are counted more often than this. */
export const UNSEEN_MS = 5000;
/** Long enough for a reload. One who comes back later still has their points. */
const SEAT_KEPT_MS = UNSEEN_MS + 10_000;
const MAX_REMEMBERED = 100;

/** Shows that a request is from a member's newest page. */
export interface Pass {
  tokenHash: string;
  visit: number;
}

export interface Arrival {
  tokenHash: string;
  /** Given by a page that has only lost its connection. */
  visit?: number;
  account?: { id: string; name: string };
  nickname?: string;
  isPolling?: boolean;
}

export const isHere = ({ absentMs }: Member): boolean => absentMs < UNSEEN_MS;
const isAbout = ({ absentMs }: Member): boolean => absentMs < SEAT_KEPT_MS;

/** Whoever came first of those who are about, so a host who comes back is the host again. */
export function hostOf({ isDuel, members }: Room): Member | undefined {
  return isDuel ? undefined : members.find((member) => member.kind !== 'bot' && isAbout(member));
}

function freeSeat({ isDuel, members }: Room): number | undefined {
  const seats = Array.from({ length: isDuel ? 2 : MAX_PLAYERS }, (_, seat) => seat);
  return seats.find((seat) => members.every((member) => member.seat !== seat));
}

function isInPlay(room: Room, { id }: Member): boolean {
  if (!isPlaying(room)) return false;
  const { entrants, fields, terms } = room.round;
  return entrants.some(
    ({ member, forfeit }, index) => member === id && !forfeit && !terms.isTable && !fields[index]?.isOver,
  );
}

/** Frees the seats of those who have gone or would rather watch, and gives them to those who wait. */
export function reseat(room: Room): void {
  for (const member of room.members)
    if ((member.isWatching || !isAbout(member)) && !isInPlay(room, member))
      Object.assign(member, { seat: null, isReady: false });
  for (const member of room.members)
    if (member.seat === null && !member.isWatching && isHere(member)) member.seat = freeSeat(room) ?? null;
  // A table waits for no one, but does not play on for no one either.
  const people = room.members.filter((member) => member.kind !== 'bot' && member.absentMs < 4 * SEAT_KEPT_MS);
  if (isPlaying(room) && room.round.terms.isTable)
    for (const { member, isBot } of room.round.entrants)
      if (!isBot && member !== null && !people.some(({ id }) => id === member)) giveUp(room, member, 'late');
}

export function countAbsence(room: Room, ms: number): void {
  for (const member of room.members) if (member.kind !== 'bot' && !member.isPolling) member.absentMs += ms;
}

/** No two in a room have the same name. */
export function rename(room: Room, member: Member, wanted: string): void {
  const isTaken = (name: string): boolean =>
    room.members.some((other) => other !== member && nameKey(other.name) === nameKey(name));
  member.name = wanted;
  for (let number = 2; isTaken(member.name); number++) member.name = `${wanted} ${number}`;
}

function addMember(room: Room, tokenHash: string, kind: Member['kind']): Member {
  const member: Member = {
    ...{ id: ++room.memberCount, visit: 0, name: '', kind, tokenHash, seat: freeSeat(room) ?? null },
    ...{ absentMs: 0, isWatching: false, isReady: false, points: 0, lastRound: 0 },
  };
  const forgotten =
    room.members.length >= MAX_REMEMBERED && room.members.find((each) => each.seat === null && !isHere(each));
  room.members = [...room.members.filter((each) => each !== forgotten), member];
  return member;
}

const replaced = (): ApiError =>
  new ApiError(409, 'replaced', 'Your seat is now being played in another tab.');

function refuseRemoved({ removed }: Room, ...keys: (string | undefined)[]): void {
  if (removed.some((key) => keys.includes(key)))
    throw new ApiError(403, 'removed', 'The host has removed you from this room.');
}

/** Lets in a newcomer, or gives a member's place to the holder of their token. */
export function admit(room: Room, { tokenHash, visit, account, nickname, isPolling }: Arrival): Member {
  refuseRemoved(room, tokenHash, account?.id);
  const known = room.members.find((member) => member.tokenHash === tokenHash);
  if (known && visit !== undefined && visit !== known.visit) throw replaced();
  const hasPlace = known && (known.seat !== null || isHere(known));
  if (!hasPlace && freeSeat(room) === undefined) {
    if (isPolling) throw new ApiError(409, 'room_full', 'This room is full: two players are already in it.');
    if (room.members.filter((member) => member.seat === null && isHere(member)).length >= MAX_SPECTATORS)
      throw new ApiError(
        409,
        'room_full',
        `This room is full: every seat is taken, and ${MAX_SPECTATORS} are watching.`,
      );
  }
  const member = known ?? addMember(room, tokenHash, 'guest');
  // One who takes a seat in a duel is not shown the round that others played before.
  if (!known && room.isDuel && member.seat !== null && !isPlaying(room)) room.round = null;
  const guestName =
    nickname ??
    (known?.kind === 'guest'
      ? known.name
      : `Guest ${room.isDuel && member.seat !== null ? member.seat + 1 : member.id}`);
  rename(room, member, account?.name ?? guestName);
  Object.assign(member, {
    kind: account ? 'account' : 'guest',
    accountId: account?.id,
    absentMs: 0,
    isPolling,
  });
  if (!known || visit === undefined) member.visit++;
  reseat(room);
  return member;
}

export function memberWith(room: Room, { tokenHash, visit }: Pass): Member {
  refuseRemoved(room, tokenHash);
  const member = room.members.find((each) => each.tokenHash === tokenHash);
  if (!member) throw new ApiError(403, 'no_seat', 'You have no seat in this room.');
  if (member.visit !== visit) throw replaced();
  return member;
}

export function addBot(room: Room): void {
  if (freeSeat(room) === undefined) throw new ApiError(409, 'room_full', 'Every seat is taken.');
  rename(room, addMember(room, '', 'bot'), 'Bot');
}

/** To leave a round that one is still playing forfeits it. One whose game has ended keeps their result. */
export function leave(room: Room, member: Member): void {
  giveUp(room, member.id, 'left');
  room.members = room.members.filter((each) => each !== member);
  reseat(room);
}

export function remove(room: Room, member: Member): void {
  const keys = [member.tokenHash, member.accountId ?? ''].filter(Boolean);
  room.removed = [...room.removed, ...keys].slice(-2 * MAX_REMEMBERED);
  leave(room, member);
}
