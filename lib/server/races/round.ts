// Refereeing one round: which batches count, who forfeits, and when it is decided.
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { judge, otherSide, type Progress, type Side, SIDES } from '@/game/engine/race';
import { MAX_COMMANDS } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import { type Batch, type Forfeit, GRACE_MS, KEEPING_UP_MS, type LaneView } from '@/lib/formats/races';
import type { Player, Round } from './room';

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

export interface Lane extends Omit<LaneView, 'deadline'>, Findings {
  accountId?: string;
  commandCount: number;
  /** The last moment at which its log was level with the clock. */
  levelAt: number;
  received: number;
  /** How many of the rival's attacks the answer to its last batch held. */
  told: number;
  /** For each attack that it is known to have been told of, the tick by which that must be in its log. */
  dueTicks: number[];
}

export function newLane({ name, accountId }: Player, startAt: number): Lane {
  const findings = { ticks: 0, isOver: false, hasWon: false, score: 0, sent: [] };
  const log = { seq: 0, throughTick: 0, commandCount: 0, received: 0, told: 0, dueTicks: [] };
  return { name, accountId, levelAt: startAt, ...findings, ...log };
}

export function deadlineOf({ levelAt }: Lane): number {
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
    for (const lane of round.lanes) lane.levelAt = Math.max(lane.levelAt, Math.min(now, lane.levelAt + gap));
  round.watchedAt = Math.max(now, round.watchedAt);
}

function checkOrder(lane: Lane, { seq, throughTick, commands }: Batch): void {
  if (seq !== lane.seq + 1) throw new ApiError(409, 'out_of_order', `Batch ${lane.seq + 1} comes next.`);
  const ticks = [lane.throughTick, ...commands.map(([tick]) => tick), throughTick];
  if (ticks.some((tick, index) => tick < (ticks[index - 1] ?? 0)) || commands.at(-1)?.[0] === throughTick) {
    throw new ApiError(
      400,
      'invalid',
      'A batch’s ticks must rise from where the last one ended to its “throughTick”.',
    );
  }
  if (lane.commandCount + commands.length > MAX_COMMANDS)
    throw new ApiError(413, 'too_large', 'A log holds at most 150,000 commands.');
}

/** How many attacks the log holds with this batch, unless one is not as the rival sent it, or is overdue. */
function countAttacks(lane: Lane, sent: string[], { throughTick, commands }: Batch): number | undefined {
  const dueTick = (index: number): number => lane.dueTicks[index] ?? Infinity;
  let count = lane.received;
  for (const [tick, command] of commands) {
    if (command.type !== 'incoming') continue;
    const { number, attack } = command as { number?: number; attack?: string };
    if (number !== count + 1 || attack !== sent[count] || tick > dueTick(count)) return undefined;
    count++;
  }
  return throughTick > dueTick(count) ? undefined : count;
}

/** Tells whether a batch joins the log. A repeat does not, and nor does one that forfeits the race. */
export function takeBatch(round: Round, side: Side, batch: Batch, now: number): boolean {
  const lane = round.lanes[side];
  const { sent } = round.lanes[otherSide(side)];
  if (round.result || lane.isOver || batch.seq <= lane.seq) return false;
  checkOrder(lane, batch);
  const playedTo = round.startAt + (1000 * batch.throughTick) / TICKS_PER_SECOND;
  const received = countAttacks(lane, sent, batch);
  if (batch.throughTick > 0 && playedTo > now + AHEAD_MS) forfeit(round, [side], 'ahead');
  if (received === undefined) forfeit(round, [side], 'ignored');
  if (received === undefined || round.result) return false;

  // A client sends a batch only once it has the answer to the one before. Whatever that answer held was
  // therefore delivered by the end of this batch, however slow the network is.
  while (lane.dueTicks.length < lane.told) lane.dueTicks.push(batch.throughTick + DUE_TICKS);
  if (now - playedTo <= KEEPING_UP_MS) lane.levelAt = Math.max(lane.levelAt, Math.min(now, playedTo));
  const commandCount = lane.commandCount + batch.commands.length;
  Object.assign(lane, {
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
    const [lane, found] = [round.lanes[side], findings[side]];
    if (found && found.ticks > lane.ticks) Object.assign(lane, found);
  }
  round.result = judge(round.lanes);
  const isLate = (lane: Lane): boolean => !lane.isOver && now > deadlineOf(lane);
  forfeit(
    round,
    SIDES.filter((side) => isLate(round.lanes[side])),
    'late',
  );
}
