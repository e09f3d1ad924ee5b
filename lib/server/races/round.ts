// Refereeing one round: which batches count, who forfeits, and when it is decided.
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { type Progress, rank } from '@/game/engine/ranking';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { type RaceResult, toRaceResult } from '@/game/engine/two-player-formats';
import { ApiError } from '@/lib/formats/api';
import {
  type CommandBatch,
  type Forfeit,
  GRACE_MS,
  KEEPING_UP_MS,
  otherSide,
  type Pair,
  type RacerView,
  type Side,
  SIDES,
} from '@/lib/formats/races';

/** For clocks that differ between instances. */
const AHEAD_MS = 2000;
/** How long after its delivery an attack must be in the log. */
const DUE_TICKS = 30;
/** Every server looks at every race each second, so a longer gap is an outage. */
const OUTAGE_MS = 3000;

/** What a replay of a seat's log shows. */
export interface Findings extends Progress {
  sent: string[];
}

export interface Racer extends Omit<RacerView, 'deadline'>, Findings {
  accountId?: string;
  commandCount: number;
  /** When its log had last caught up with the clock. */
  levelAt: number;
  received: number;
  /** How many of the rival's attacks the answer to its last batch held. */
  told: number;
  /** For each attack that it is known to have been told of, the tick by which that must be in its log. */
  dueTicks: number[];
}

export interface Round {
  number: number;
  seed: number;
  startAt: number;
  /** When a server last looked at it. A long gap means that none was up. */
  watchedAt: number;
  /** The two racers. Stored rooms and the API know them by this name. */
  lanes: Pair<Racer>;
  result?: RaceResult;
}

export function newRacer({ name, accountId }: Pick<Racer, 'name' | 'accountId'>, startAt: number): Racer {
  const findings = { ticks: 0, isOver: false, hasWon: false, score: 0, sent: [] };
  const log = { seq: 0, throughTick: 0, commandCount: 0, received: 0, told: 0, dueTicks: [] };
  return { name, accountId, levelAt: startAt, ...findings, ...log };
}

export function deadlineOf({ levelAt }: Racer): number {
  return levelAt + GRACE_MS;
}

export function forfeit(round: Round, sides: Side[], why: Forfeit): void {
  const [loser] = sides;
  if (loser === undefined || round.result) return;
  for (const side of sides) round.lanes[side].forfeit = why;
  round.result = { winner: sides.length > 1 ? null : otherSide(loser), reason: 'forfeit' };
}

/** Gives back the time in which no server was up. Call it before anything else that takes `now`. */
export function watch(round: Round, now: number): void {
  const gap = now - round.watchedAt;
  if (gap > OUTAGE_MS)
    for (const racer of round.lanes)
      racer.levelAt = Math.max(racer.levelAt, Math.min(now, racer.levelAt + gap));
  round.watchedAt = Math.max(now, round.watchedAt);
}

function checkOrder(racer: Racer, { seq, throughTick, commands }: CommandBatch): void {
  if (seq !== racer.seq + 1) throw new ApiError(409, 'out_of_order', `Batch ${racer.seq + 1} comes next.`);
  const ticks = [racer.throughTick, ...commands.map(([tick]) => tick), throughTick];
  if (ticks.some((tick, index) => tick < (ticks[index - 1] ?? 0)) || commands.at(-1)?.[0] === throughTick) {
    throw new ApiError(
      400,
      'invalid',
      'A batch’s ticks must rise from where the last one ended to its “throughTick”.',
    );
  }
  if (racer.commandCount + commands.length > MAX_COMMANDS)
    throw new ApiError(413, 'too_large', 'A log holds at most 150,000 commands.');
}

/** How many attacks the log holds with this batch, unless one is not as the rival sent it, or is overdue. */
function countAttacks(
  racer: Racer,
  sent: string[],
  { throughTick, commands }: CommandBatch,
): number | undefined {
  const dueTick = (index: number): number => racer.dueTicks[index] ?? Infinity;
  let count = racer.received;
  for (const [tick, command] of commands) {
    if (command.type !== 'incoming') continue;
    const { number, attack } = command as { number?: number; attack?: string };
    if (number !== count + 1 || attack !== sent[count] || tick > dueTick(count)) return undefined;
    count++;
  }
  return throughTick > dueTick(count) ? undefined : count;
}

/** Tells whether a batch joins the log. A repeat does not, and nor does one that forfeits the race. */
export function takeBatch(round: Round, side: Side, batch: CommandBatch, now: number): boolean {
  const racer = round.lanes[side];
  const { sent } = round.lanes[otherSide(side)];
  if (round.result || racer.isOver || batch.seq <= racer.seq) return false;
  checkOrder(racer, batch);
  const playedTo = round.startAt + (1000 * batch.throughTick) / TICKS_PER_SECOND;
  const received = countAttacks(racer, sent, batch);
  if (batch.throughTick > 0 && playedTo > now + AHEAD_MS) forfeit(round, [side], 'ahead');
  if (received === undefined) forfeit(round, [side], 'ignored');
  if (received === undefined || round.result) return false;

  // A client sends a batch only once it has the answer to the one before. Whatever that answer held was
  // therefore delivered by the end of this batch, however slow the network is.
  while (racer.dueTicks.length < racer.told) racer.dueTicks.push(batch.throughTick + DUE_TICKS);
  if (now - playedTo <= KEEPING_UP_MS) racer.levelAt = Math.max(racer.levelAt, Math.min(now, playedTo));
  const commandCount = racer.commandCount + batch.commands.length;
  Object.assign(racer, {
    seq: batch.seq,
    throughTick: batch.throughTick,
    commandCount,
    received,
    told: sent.length,
  });
  return true;
}

/** Notes what replays have shown, and decides the round if it can be. */
export function decide(round: Round, findings: (Findings | undefined)[], now: number): void {
  if (round.result) return;
  for (const side of SIDES) {
    const racer = round.lanes[side];
    const found = findings[side];
    if (found && found.ticks > racer.ticks) Object.assign(racer, found);
  }
  const ranking = rank(round.lanes);
  round.result = ranking && toRaceResult(ranking);
  const isLate = (racer: Racer): boolean => !racer.isOver && now > deadlineOf(racer);
  forfeit(
    round,
    SIDES.filter((side) => isLate(round.lanes[side])),
    'late',
  );
}
