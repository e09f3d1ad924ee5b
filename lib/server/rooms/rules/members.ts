// Who is in a room, who has a seat, and who is its host.
import type { Strength } from '@/game/engine/definition';
import { MAX_PLAYERS } from '@/game/engine/recording';
import { nameKey } from '@/lib/formats/accounts';
import { ApiError } from '@/lib/formats/api';
import { LONG_GRACE_MS, MAX_SPECTATORS } from '@/lib/formats/rooms';
import { giveUp } from './referee';
import { isPlaying, type Member, type Room } from './room';

/** Connections are counted more often than this. */
export const UNSEEN_MS = 5000;
/** Long enough for a reload. One who comes back later still has their points. */
const SEAT_KEPT_MS = UNSEEN_MS + 10_000;
const MAX_REMEMBERED = 150;
const BOT_NAMES: Record<Strength, string> = { easy: 'Easy bot', normal: 'Bot', hard: 'Hard bot' };

/** Shows that a request is from a member's newest page. */
export interface Credentials {
  member: number;
  tokenHash: string;
  visit: number;
}

export interface Arrival {
  tokenHash: string;
  /** Given by a page that has only lost its connection. */
  visit?: number;
  account?: { id: string; name: string };
  nickname?: string;
  deviceHash?: string;
  /** A big screen takes no seat. */
  isWatching?: boolean;
}

export const isHere = ({ absentMs }: Member): boolean => absentMs < UNSEEN_MS;
const isAbout = ({ absentMs }: Member): boolean => absentMs < SEAT_KEPT_MS;

/** Whoever came first of those who are about, so a host who comes back is the host again. */
export function hostOf({ members }: Room): Member | undefined {
  return members.find((member) => member.kind !== 'bot' && isAbout(member));
}

function freeSeat({ members }: Room): number | undefined {
  const taken = new Set(members.map(({ seat }) => seat));
  return Array.from({ length: MAX_PLAYERS }, (_, seat) => seat).find((seat) => !taken.has(seat));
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
    if ((member.isWatching || !isAbout(member)) && !isInPlay(room, member)) member.seat = null;
  for (const member of room.members)
    if (member.seat === null && !member.isWatching && isHere(member)) member.seat = freeSeat(room) ?? null;
  // A table waits for no one, but does not play on for no one either.
  const people = room.members.filter((member) => member.kind !== 'bot' && member.absentMs < LONG_GRACE_MS);
  if (isPlaying(room) && room.round.terms.isTable)
    for (const { member, isBot } of room.round.entrants)
      if (!isBot && member !== null && !people.some(({ id }) => id === member)) giveUp(room, member, 'late');
}

export function countAbsence(room: Room, ms: number): void {
  for (const member of room.members) if (member.kind !== 'bot') member.absentMs += ms;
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
    id: ++room.memberCount,
    visit: 0,
    name: '',
    kind,
    tokenHash,
    seat: freeSeat(room) ?? null,
    absentMs: 0,
    isWatching: false,
    points: 0,
    lastRound: 0,
  };
  const gone = room.members.filter((each) => each.seat === null && !isHere(each));
  const [forgotten] =
    room.members.length >= MAX_REMEMBERED ? gone.sort((one, other) => one.points - other.points) : [];
  room.members = [...room.members.filter((each) => each !== forgotten), member];
  return member;
}

const replaced = (): ApiError =>
  new ApiError(409, 'replaced', 'Your seat is now being played in another tab.');

function refuseRemoved({ removed }: Room, ...keys: (string | undefined)[]): void {
  if (removed.some((key) => keys.includes(key)))
    throw new ApiError(403, 'removed', 'The host has removed you from this room.');
}

/** An account has one place, from any tab. A guest's is their token's, and joins their account when they sign in. */
function placeOf({ members }: Room, { tokenHash, account }: Arrival): Member | undefined {
  const own = account && members.find(({ accountId }) => accountId === account.id);
  return own ?? members.find((member) => member.tokenHash === tokenHash && !member.accountId);
}

/** Lets in a newcomer, or gives a member's place to their newest page. */
export function admit(room: Room, arrival: Arrival): Member {
  const { tokenHash, visit, account, nickname, deviceHash, isWatching } = arrival;
  const known = placeOf(room, arrival);
  // Whoever shares a browser with someone who was removed keeps the place that they have.
  refuseRemoved(room, tokenHash, account?.id, known ? undefined : deviceHash);
  if (!known && room.isLocked && hostOf(room))
    throw new ApiError(403, 'locked', 'The host has locked this room. Ask them to unlock it.');
  if (known && visit !== undefined && visit !== known.visit) throw replaced();
  const hasPlace = known && (known.seat !== null || isHere(known));
  const watching = room.members.filter((member) => member.seat === null && isHere(member));
  if (!hasPlace && (isWatching || freeSeat(room) === undefined) && watching.length >= MAX_SPECTATORS)
    throw new ApiError(
      409,
      'room_full',
      `This room is full: every seat is taken, and ${MAX_SPECTATORS} are watching.`,
    );

  const member = known ?? addMember(room, tokenHash, 'guest');
  rename(room, member, account?.name ?? nickname ?? (member.name || `Guest ${member.id}`));
  const kind = account ? 'account' : 'guest';
  Object.assign(member, {
    kind,
    accountId: account?.id,
    accountName: account?.name,
    tokenHash,
    deviceHash,
    isWatching: isWatching ?? member.isWatching,
    absentMs: 0,
    hasLeft: false,
  });
  if (!known || visit === undefined) member.visit++;
  reseat(room);
  return member;
}

export function memberWith(room: Room, { member: id, tokenHash, visit }: Credentials): Member {
  refuseRemoved(room, tokenHash);
  const member = room.members.find((each) => each.id === id);
  if (!member || member.hasLeft) throw new ApiError(403, 'no_seat', 'You have no seat in this room.');
  if (member.visit !== visit) throw replaced();
  return member;
}

export function addBot(room: Room, strength: Strength): void {
  if (freeSeat(room) === undefined) throw new ApiError(409, 'room_full', 'Every seat is taken.');
  rename(room, Object.assign(addMember(room, '', 'bot'), { strength }), BOT_NAMES[strength]);
}

export function handOver(room: Room, heir: Member): void {
  if (heir.kind === 'bot' || !isHere(heir))
    throw new ApiError(409, 'not_here', 'Only a person who is here can be the host.');
  room.members = [heir, ...room.members.filter((each) => each !== heir)];
}

/** To leave a round that one is still playing forfeits it. One whose game has ended keeps their result. */
export function leave(room: Room, member: Member): void {
  giveUp(room, member.id, 'left');
  Object.assign(member, { hasLeft: true, absentMs: SEAT_KEPT_MS, seat: null });
  reseat(room);
}

function expel(room: Room, member: Member): void {
  room.members = room.members.filter((each) => each !== member);
  leave(room, member);
}

/** `names` has accounts' names as they are now, and null for one that is deleted or suspended. */
export function followAccounts(room: Room, names: Map<string, string | null>): void {
  for (const member of room.members) {
    const name = names.get(member.accountId ?? '');
    if (name === undefined || name === member.accountName) continue;
    member.accountName = name ?? undefined;
    if (name === null) expel(room, member);
    else rename(room, member, name);
    for (const entrant of [...(room.round?.entrants ?? []), ...(room.cup?.players ?? [])])
      if (entrant.member === member.id) entrant.name = name === null ? `Player ${member.id}` : member.name;
  }
}

export function remove(room: Room, member: Member): void {
  const device = member.deviceHash === hostOf(room)?.deviceHash ? undefined : member.deviceHash;
  const keys = [member.tokenHash, member.accountId ?? '', device ?? ''].filter(Boolean);
  room.removed = [...room.removed, ...keys].slice(-3 * MAX_REMEMBERED);
  if (room.cup) room.cup.players = room.cup.players.filter((player) => player.member !== member.id);
  expel(room, member);
}
