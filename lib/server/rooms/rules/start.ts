import { randomInt, randomUUID } from 'node:crypto';
import { MAX_SEED } from '@/game/engine/definition';
import { ApiError } from '@/lib/formats/api';
import { COUNTDOWN_MS } from '@/lib/formats/rooms';
import { nextTerms, noteStart } from './cup';
import { isHere } from './members';
import { type Entrant, type FieldRecord, isPlaying, type Member, type Room } from './room';
import { gameOf } from './terms';

function newEntrant(member?: Member): Entrant {
  const { id = null, name = 'Computer', kind = 'bot', tokenHash = '', accountId, strength } = member ?? {};
  const tallies = { attacks: [], commandCount: 0, score: 0, place: 1, points: 0 };
  return { member: id, name, isBot: kind === 'bot', tokenHash, accountId, strength, ...tallies };
}

function newField(): FieldRecord {
  return {
    throughTick: 0,
    silentMs: 0,
    ticks: 0,
    isOver: false,
    hasWon: false,
    score: 0,
    sentCount: 0,
    receivedCount: 0,
    toldTicks: [],
    dueTicks: [],
  };
}

/** Those who have waited longest for a turn come first, and bots last. */
function byTurn(one: Member, other: Member): number {
  return Number(one.kind === 'bot') - Number(other.kind === 'bot') || one.lastRound - other.lastRound;
}

/** Begins the countdown, for those with a seat who are here. */
export function startRound(room: Room): void {
  if (isPlaying(room)) return;
  const chosen = nextTerms(room);
  const terms = { ...chosen, seed: chosen.seed ?? randomInt(MAX_SEED) };
  const table = terms.isTable ? gameOf(terms).table : undefined;
  const seated = room.members
    .filter((member) => member.seat !== null && isHere(member))
    .sort((one, other) => (one.seat ?? 0) - (other.seat ?? 0));
  const players = table ? seated.sort(byTurn).slice(0, table.seatNames.length) : seated;
  const people = players.filter(({ kind }) => kind !== 'bot').length;
  if (players.length < 2 || people === 0)
    throw new ApiError(409, 'too_few', 'A round needs two players, and at least one who is not a bot.');

  const computers = players.slice(people).map(({ strength = 'normal' }) => strength);
  const { config, seatCount } = table?.seat(terms.config, people, computers) ?? {
    config: terms.config,
    seatCount: players.length,
  };
  const entrants = Array.from({ length: seatCount }, (_, index) => newEntrant(players[index]));
  const number = ++room.roundCount;
  noteStart(room, number);
  for (const player of players.slice(0, seatCount)) player.lastRound = number;
  const fields = table ? [newField()] : entrants.map(newField);
  room.round = {
    id: randomUUID(),
    number,
    terms: { ...terms, config },
    clockMs: -COUNTDOWN_MS,
    lostMs: 0,
    entrants,
    fields,
  };
}
