// Refereeing a round: which commands count, where attacks go, who forfeits, and when it is decided.
import { MAX_TICKS, type Tagged } from '@/game/engine/definition';
import { placesOf, type Progress, rank, type Ranking } from '@/game/engine/ranking';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import { extend, type KnownLog, type LogPiece } from '@/lib/formats/logs';
import { type Forfeit, GRACE_MS, LONG_GRACE_MS, ticksIn } from '@/lib/formats/rooms';
import { noteResult } from './cup';
import { type Entrant, type FieldRecord, isPlaying, type Room, type Round } from './room';

/** A log may be this far ahead of the clock. */
const AHEAD_MS = 2000;

/** How long after its delivery an attack must be in the log. */
const DUE_TICKS = 30;
/** A log may grow at the rate that would fill a recording in the longest game, and a table's seat at half of it. */
const COMMANDS_A_TICK = MAX_COMMANDS / MAX_TICKS;
const SPARE_COMMANDS = 300;

/** What a replay of a field's log shows. */
export interface Findings extends Progress {
  sent: string[];
  /** At a table, by seat. */
  standings?: { place: number; tally: number; score: number }[];
}

export const tickOf = ({ clockMs }: Round): number =>
  Math.min(MAX_TICKS, Math.max(0, Math.floor(ticksIn(clockMs))));

/** In a race: each entrant with their field. */
function racersOf({ entrants, fields, terms }: Round): (readonly [Entrant, FieldRecord])[] {
  return entrants.map(
    (entrant, index) => [entrant, fields[terms.isTable ? 0 : index] as FieldRecord] as const,
  );
}

/** Whether anyone but bots is still playing. */
export function hasPeopleInPlay(round: Round): boolean {
  return racersOf(round).some(([{ isBot, forfeit }, { isOver }]) => !isBot && !forfeit && !isOver);
}

/** Of the time that has passed, only `watchedMs` counts against anyone. In the rest, the server was not there to hear. */
export function passTime(round: Round, ms: number, watchedMs: number): void {
  round.clockMs += ms;
  round.lostMs += ms - watchedMs;
  for (const field of round.fields) field.silentMs += Math.max(0, Math.min(watchedMs, round.clockMs));
}

function isAhead({ clockMs }: Round, throughTick: number): boolean {
  return throughTick > Math.max(0, ticksIn(clockMs + AHEAD_MS));
}

export function checkOrder({ fromTick, throughTick, commands }: LogPiece): void {
  const ticks = [fromTick, ...commands.map(([tick]) => tick), throughTick];
  if (ticks.some((tick, index) => tick < (ticks[index - 1] ?? 0)) || commands.at(-1)?.[0] === throughTick)
    throw new ApiError(
      400,
      'invalid',
      'A batch’s ticks must rise from where the last one ended to its “throughTick”.',
    );
}

/** How many attacks the log holds with this piece, unless one is not as it was sent, or is overdue. */
function countAttacks(
  { attacks }: Entrant,
  field: FieldRecord,
  { throughTick, commands }: LogPiece,
): number | undefined {
  const dueTick = (index: number): number => field.dueTicks[index] ?? Infinity;
  let count = field.receivedCount;
  for (const [tick, command] of commands) {
    if (command.type !== 'incoming') continue;
    const { number, attack } = command as { number?: number; attack?: string };
    if (number !== count + 1 || attack !== attacks[count]?.attack || tick > dueTick(count)) return undefined;
    count++;
  }
  return throughTick > dueTick(count) ? undefined : count;
}

const tooFast = (): ApiError =>
  new ApiError(
    413,
    'too_large',
    `A log holds at most ${Math.floor(ticksIn(1000) * COMMANDS_A_TICK)} commands a second, and 150,000 in all.`,
  );

/**
 * Adds what is new in a batch to a racer's log. One that leaves a gap or is ahead of the clock is left out, and its
 * sender repeats it. A batch starts where the server last confirmed the log, which shows what its sender has heard.
 */
export function takeBatch(room: Room, index: number, log: KnownLog, batch: LogPiece): void {
  const [entrant, field] = isPlaying(room) ? [room.round.entrants[index], room.round.fields[index]] : [];
  if (!room.round || !entrant || !field || entrant.forfeit || field.isOver) return;
  if (
    batch.fromTick > log.throughTick ||
    batch.throughTick <= log.throughTick ||
    isAhead(room.round, batch.throughTick)
  )
    return;
  const piece = { ...batch, commands: batch.commands.filter(([tick]) => tick >= log.throughTick) };
  const commandCount = entrant.commandCount + piece.commands.length;
  if (commandCount > Math.min(MAX_COMMANDS, SPARE_COMMANDS + COMMANDS_A_TICK * piece.throughTick))
    throw tooFast();
  const receivedCount = countAttacks(entrant, field, piece);
  if (receivedCount === undefined) return forfeit(room, [entrant], 'ignored');

  while ((field.toldTicks[field.dueTicks.length] ?? Infinity) < batch.fromTick)
    field.dueTicks.push(Math.max(batch.throughTick, tickOf(room.round)) + DUE_TICKS);
  extend(log, piece);
  entrant.commandCount = commandCount;
  Object.assign(field, { throughTick: log.throughTick, receivedCount, silentMs: 0 });
}

/** At a table: gives a seat's commands to the tick that is under way. */
export function stampCommands(round: Round, seat: number, log: KnownLog, commands: Tagged[]): void {
  const entrant = round.entrants[seat];
  if (!entrant || entrant.forfeit || round.ranking || round.clockMs < 0) return;
  const allowed = SPARE_COMMANDS + (COMMANDS_A_TICK / 2) * log.throughTick;
  if (
    entrant.commandCount + commands.length > allowed ||
    log.commands.length + commands.length > MAX_COMMANDS
  )
    throw tooFast();
  entrant.commandCount += commands.length;
  for (const command of commands) log.commands.push([log.throughTick, command]);
}

/** Notes that a field's first `count` attacks have been announced. */
export function noteTold(field: FieldRecord, count: number): void {
  while (field.toldTicks.length < count) field.toldTicks.push(field.throughTick);
}

/** Of those still playing, the one just ahead. The leader's goes to the one just behind. */
function targetOf(round: Round, index: number): Entrant | undefined {
  const own = round.fields[index]?.score ?? 0;
  const others = racersOf(round)
    .filter(([entrant, field], other) => other !== index && !entrant.forfeit && !field.isOver)
    .sort(([, one], [, other]) => one.score - other.score);
  return (others.find(([, { score }]) => score >= own) ?? others.at(-1))?.[0];
}

export function noteFindings(round: Round, index: number, { sent, standings, ...progress }: Findings): void {
  const field = round.fields[index];
  if (!field || round.ranking || progress.ticks <= field.ticks) return;
  Object.assign(field, progress);
  if (standings)
    for (const [seat, entrant] of round.entrants.entries()) Object.assign(entrant, standings[seat]);
  else Object.assign(round.entrants[index] ?? {}, { score: progress.score });
  for (const attack of sent.slice(field.sentCount))
    targetOf(round, index)?.attacks.push({ attack, from: index });
  field.sentCount = sent.length;
}

/** Those who forfeit share the last place, which is never the first. With `isCutShort`, the games count as they stand. */
function rankingOf(round: Round, isCutShort: boolean): Ranking | undefined {
  const standing = racersOf(round).filter(([{ forfeit }]) => !forfeit);
  const isLastOne = standing.length <= 1;
  const isOver = isCutShort || isLastOne || standing.every(([{ isBot }]) => isBot);
  const fields = standing.map(([, field]) => ({ ...field, isOver: field.isOver || isOver }));
  const ranking = rank(fields);
  if (!ranking) return undefined;
  const places = round.terms.isTable
    ? placesOf(standing, ([one], [other]) => one.place < other.place)
    : ranking.places;
  const placeOf = (entrant: Entrant): number =>
    places[standing.findIndex(([each]) => each === entrant)] ?? Math.max(1, standing.length) + 1;
  return { places: round.entrants.map(placeOf), reason: isLastOne ? 'forfeit' : ranking.reason };
}

/** Ends the round if it is decided. A player gets a point for seeing it through, and one for each that they beat. */
function conclude(room: Room, isCutShort: boolean = false): void {
  if (!isPlaying(room)) return;
  const { round } = room;
  const ranking = (round.ranking = rankingOf(round, isCutShort));
  if (!ranking) return;
  for (const [index, entrant] of round.entrants.entries()) {
    const beaten = ranking.places.filter((place) => place > (ranking.places[index] ?? 0)).length;
    entrant.points = entrant.forfeit ? 0 : 1 + beaten;
    const member = room.members.find(({ id }) => id === entrant.member);
    if (member) member.points += entrant.points;
  }
  noteResult(room, round);
}

function forfeit(room: Room, entrants: Entrant[], why: Forfeit): void {
  if (!isPlaying(room) || entrants.length === 0) return;
  for (const entrant of entrants) entrant.forfeit ??= why;
  conclude(room);
}

/** Does nothing to one whose game has ended. */
export function giveUp(room: Room, member: number, why: Forfeit): void {
  const racers = room.round ? racersOf(room.round) : [];
  forfeit(
    room,
    racers.flatMap(([entrant, { isOver }]) => (entrant.member === member && !isOver ? [entrant] : [])),
    why,
  );
}

export function endEarly(room: Room): void {
  if (!isPlaying(room)) return;
  room.round.wasEnded = true;
  conclude(room, true);
}

/** Decides the round if it can be, and forfeits racers who have dropped. */
export function decide(room: Room): void {
  conclude(room);
  if (!isPlaying(room) || room.round.terms.isTable) return;
  const { clockMs, lostMs } = room.round;
  for (const [entrant, { isOver, ticks, throughTick, silentMs }] of racersOf(room.round)) {
    // A log that has not been replayed to its end may be that of a finished game.
    if (entrant.isBot || isOver || ticks !== throughTick) continue;
    if (silentMs > GRACE_MS) entrant.forfeit ??= 'late';
    if (throughTick < ticksIn(clockMs - lostMs - LONG_GRACE_MS)) entrant.forfeit ??= 'behind';
  }
  conclude(room);
}
