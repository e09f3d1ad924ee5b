import { Mutex } from 'async-mutex';
import { sumOf } from '@/game/engine/math';
import { MAX_FIELDS } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import { type KnownLog, pieceOf } from '@/lib/formats/logs';
import type { RoomView, ServerEvents, Update } from '@/lib/formats/rooms';
import type { Database } from '../../database/tables';
import { logError } from '../../log';
import { finishedRound, keepForAccounts, storeRound } from './history';
import { countAbsence, reseat } from '../rules/members';
import { decide, noteTold, passTime, tickOf } from '../rules/referee';
import { isPlaying, type Room, type Round } from '../rules/room';
import { Simulation } from './simulation';
import { changeOf, type Claimed, writeRoom } from './store';
import { gameOf } from '../rules/terms';
import { viewOf } from '../rules/view';

export const PULSE_MS = 50;
/** How often each thing is done, in pulses. */
const PULSES = { show: 2, playBots: 4, replay: 10, store: 20, touch: 6000 } as const;
/** A longer time between pulses is a stall of the server's own. */
const STALL_MS = 250;

export type RoomEvent = {
  [Name in 'room' | 'update' | 'reaction']: [Name, ...Parameters<ServerEvents[Name]>];
}['room' | 'update' | 'reaction'];

export const moved = (): ApiError =>
  new ApiError(503, 'moved', 'The room is moving to another server. Try again.');

/** A room as it was last stored. The logs may have grown since. */
export interface Snapshot {
  view: RoomView;

  logs: KnownLog[];
  throughTicks: number[];
}

/** A room in its owner's memory. Logs are passed on at once, and all else once it is stored. */
export class LiveRoom {
  readonly room: Room;
  stored: Snapshot;
  /** Set once it is no longer this instance's. */
  isClosed = false;
  askedAt = performance.now();
  private simulation?: Simulation;
  private version: number;
  private viewText: string;
  private sentTicks: number[] = [];
  /** Replays since the standings were sent. A long list is sent after every other one. */
  private newStandings = 0;
  private timedAt = performance.now();
  /** Rooms take turns at their work. Those that are stored in one second are stored together. */
  private readonly phase = Math.floor(Math.random() * PULSES.store);
  private mayHaveChanged = false;
  private isStoreFailing = false;
  private keeping?: Promise<void>;
  private readonly storing = new Mutex();
  private readonly simulating = new Mutex();

  constructor(
    private readonly target: { code: string; address: string },
    { room, version, logs, idleMs }: Claimed,
    readonly announce: (event: RoomEvent) => void,
  ) {
    this.room = room;
    this.version = version;
    const view = viewOf(room);
    this.viewText = JSON.stringify(view);
    if (room.round) passTime(room.round, idleMs, 0);
    const throughTicks = logs.map(({ throughTick }) => throughTick);
    this.stored = {
      view: { ...view, epoch: version, version },
      logs,
      throughTicks,
    };
    this.follow(logs);
  }

  /** Sets up the logs and their replay, if the round is a new one. */
  private follow(known?: KnownLog[]): void {
    const { round } = this.room;
    if (round === (this.simulation?.round ?? null)) return;
    const logs = known ?? round?.fields.map((): KnownLog => ({ commands: [], throughTick: 0 })) ?? [];
    const [first] = logs;
    if (round?.terms.isTable && first?.throughTick === 0)
      for (const command of gameOf(round.terms).table?.opening ?? []) first.commands.push([0, command]);
    this.simulation = round
      ? new Simulation(
          { address: this.target.address, id: `${this.target.code} ${this.version} ${round.number}` },
          round,
          logs,
        )
      : undefined;
    this.sentTicks = logs.map(({ throughTick }) => throughTick);
  }

  get logs(): KnownLog[] {
    this.follow();
    return this.simulation?.logs ?? [];
  }

  /** Whether all of it is stored. */
  get isAtRest(): boolean {
    return !this.keeping && !this.storing.isLocked() && JSON.stringify(viewOf(this.room)) === this.viewText;
  }

  /** Brings the room's clocks up to now. */
  keepTime(): void {
    const now = performance.now();
    const ms = now - this.timedAt;
    this.timedAt = now;
    // Without its database the server lets no one back in, so that is no one's absence either.
    const watchedMs = this.isStoreFailing ? 0 : Math.min(ms, STALL_MS);
    countAbsence(this.room, watchedMs);
    if (this.room.round) passTime(this.room.round, ms, watchedMs);
  }

  get standings(): Update['standings'] {
    const { round } = this.room;
    if (!round || round.terms.isTable) return undefined;
    return {
      // No game shows more than hundredths.
      scores: round.fields.map(({ score }) => Number(score.toFixed(2))),
      done: round.fields.flatMap(({ isOver }, index) => (isOver ? index : [])),
    };
  }

  updateWith(pieces: Update['pieces']): Update {
    const { view } = this.stored;
    return {
      version: view.version,
      clockMs: Math.round(this.room.round?.clockMs ?? 0),
      pieces,
      check: this.simulation?.check,
    };
  }

  private sendLogs(): void {
    const { logs, sentTicks } = this;
    if (logs !== this.stored.logs) return;
    const pieces: Update['pieces'] = [];
    for (const [field, log] of logs.entries()) {
      const fromTick = sentTicks[field] ?? 0;
      if (log.throughTick === fromTick) continue;
      const { throughTick, commands } = pieceOf(log, fromTick);
      pieces.push({ field, fromTick, throughTick, commands });
      sentTicks[field] = throughTick;
    }
    const isListDue = this.newStandings >= (isPlaying(this.room) && logs.length > MAX_FIELDS ? 2 : 1);
    const standings = isListDue ? this.standings : undefined;
    if (isListDue) this.newStandings = 0;
    this.announce(['update', { ...this.updateWith(pieces), standings }]);
  }

  private simulate(): Promise<void> {
    return this.simulating.runExclusive(async () => {
      this.follow();
      const { room } = this;
      const countChanges = (): number =>
        sumOf(
          room.round?.entrants ?? [],
          ({ attacks, forfeit }) => attacks.length + Number(Boolean(forfeit)),
        );
      const before = countChanges();
      if (isPlaying(room)) await this.simulation?.advance();
      this.newStandings++;
      decide(room);
      if (!isPlaying(room) || countChanges() !== before) this.noteChange();
    });
  }

  private async write(): Promise<void> {
    if (this.isClosed) throw moved();
    this.keepTime();
    const { room, logs, stored, version } = this;
    const { code } = this.target;
    const { round } = room;
    const view = viewOf(room);
    const isNewRound = logs !== stored.logs;
    const pieces = logs.map((log, index) => pieceOf(log, isNewRound ? 0 : (stored.throughTicks[index] ?? 0)));
    const isNewResult = isNewRound || !stored.view.round?.ranking;
    const finished =
      round?.ranking &&
      (isNewResult || (!round.isKept && !this.keeping)) &&
      finishedRound(room, round, round.ranking, logs);
    const change = { ...changeOf(room), version, isNewRound, pieces };
    const also = finished ? (db: Database) => storeRound(db, code, change.round, finished) : undefined;
    const isWritten = await writeRoom(code, { ...change, also }).catch((error: unknown) => {
      this.isStoreFailing = true;
      throw error;
    });
    this.isStoreFailing = false;
    if (!isWritten) this.isClosed = true;
    if (!isWritten) throw moved();

    this.version++;
    const viewText = JSON.stringify(view);
    const isChanged = viewText !== this.viewText;
    if (isChanged && finished) this.sendLogs();
    this.viewText = viewText;
    this.stored = {
      view: isChanged ? { ...view, epoch: stored.view.epoch, version: this.version } : stored.view,
      logs,
      throughTicks: pieces.map(({ throughTick }) => throughTick),
    };
    if (isChanged) this.announce(['room', this.stored.view]);
    for (const [index, field] of round?.fields.entries() ?? [])
      noteTold(field, view.round?.entrants[index]?.attacks.length ?? 0);
    if (finished)
      this.keeping = keepForAccounts(finished)
        .then(() => void (round.isKept = true), logError)
        .finally(() => (this.keeping = undefined));
  }

  /** Stores the room as it is now, and then shows it to everyone. */
  store(): Promise<void> {
    return this.storing.runExclusive(() => this.write());
  }

  /** Has the room stored and shown soon, if it now looks different. */
  noteChange(): void {
    this.mayHaveChanged = true;
  }

  private isStoreDue(count: number): boolean {
    const { room } = this;
    const isEvery = (pulses: number): boolean => count % pulses === 0;
    // Racers send again what a new owner lacks, so half of the races are stored in one second, and half in the next.
    const hasTurn = room.round?.terms.isTable || (count / PULSES.store + this.phase) % 2 === 0;
    if (isPlaying(room) ? isEvery(PULSES.store) && hasTurn : isEvery(PULSES.touch)) return true;
    if (room.round?.ranking && !room.round.isKept && isEvery(5 * PULSES.store)) return true;
    if (!isEvery(this.mayHaveChanged ? PULSES.show : PULSES.store)) return false;
    this.mayHaveChanged = false;
    return JSON.stringify(viewOf(room)) !== this.viewText;
  }

  private runRound(round: Round, isEvery: (pulses: number) => boolean): void {
    const { isTable } = round.terms;
    const [log, field] = [this.logs[0], round.fields[0]];
    if (isTable && log && field)
      field.throughTick = log.throughTick = Math.max(log.throughTick, tickOf(round));
    this.sendLogs();
    const isUrgent = isTable || round.entrants.some(({ isBot }) => isBot);
    if (isEvery(isUrgent ? PULSES.playBots : PULSES.replay) && !this.simulating.isLocked())
      this.simulate().catch(logError);
  }

  pulse(count: number): void {
    const isEvery = (pulses: number): boolean => (count + this.phase) % pulses === 0;
    const { room } = this;
    this.keepTime();
    if (isEvery(PULSES.store)) reseat(room);
    if (isPlaying(room)) this.runRound(room.round, isEvery);
    // If the database is down, requests log that.
    if (!this.storing.isLocked() && this.isStoreDue(count)) this.store().catch(() => {});
  }
}
