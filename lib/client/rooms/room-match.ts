import type { GameDefinition } from '@/game/engine/definition';
import { mapEach, type OneOrMore } from '@/game/engine/match';
import { advance } from '@/game/engine/playthrough';
import { commandsDue, startReplay } from '@/game/engine/replay';
import type { KnownLog } from '@/lib/formats/logs';
import type { RoundView } from '@/lib/formats/rooms';
import type { Field, Source } from '../match/field';
import { type CreateControls, Match } from '../match/match';
import type { RoomConnection } from './connection';

/** Further behind the clock than this, ticks are played at speed and carry no input. */
export const CATCHING_UP_TICKS = 30;
const MOST_TICKS_A_FRAME = 300;
/** A field that follows a log hurries when it is late, and skips ahead when it is later than this. */
const MOST_HURRIED_TICKS = 24;
/** Of a frame, for replaying logs that have run far ahead of their fields. */
const CATCHING_UP_MS = 30;

/** A round in a room. It goes by the server's clock, and follows the server's logs. */
export abstract class RoomMatch extends Match {
  /** How far the clock has been followed, which goes on after our own game has ended. */
  protected clockTicks = 0;
  protected readonly logs: readonly KnownLog[];
  private epoch?: number;
  private frameAt = 0;

  constructor(
    protected readonly connection: RoomConnection,
    private readonly start: RoundView,
    game: GameDefinition,
    createControls: CreateControls,
    sourceOf: (log: KnownLog, index: number) => Source,
  ) {
    const logs = connection.logs as unknown as OneOrMore<KnownLog>;
    super(
      mapEach(logs, () => startReplay(game, start.terms)),
      createControls,
      logs.map(sourceOf),
    );
    this.logs = logs;
    this.epoch = connection.room?.epoch;
    this.focus = start.terms.isTable ? 0 : Math.max(0, connection.ownIndex);
  }

  /** Nothing once the room has moved on to another round. */
  protected get round(): RoundView | undefined {
    const round = this.connection.room?.round;
    return round?.number === this.start.number ? round : undefined;
  }

  /** The server decides. */
  override get isOver(): boolean {
    return !this.round || this.round.ranking !== undefined;
  }

  /** Whether the field in front is still being brought up to the present. */
  get isCatchingUp(): boolean {
    const behind = (this.logs[this.focus ?? 0]?.throughTick ?? 0) - this.own.playthrough.ticks;
    return (
      !this.connection.isCaughtUp ||
      (this.own.canPlay && !this.round?.entrants[this.focus ?? 0]?.isBot && behind > MOST_TICKS_A_FRAME)
    );
  }

  /** Starts a field again, to follow its log from the beginning. */
  protected rebuild(field: Field): void {
    field.publish(startReplay(field.playthrough.game, field.playthrough));
  }

  /** Replays a field toward a tick of its log, in silence, for as long as the frame allows. */
  protected skipTo(field: Field, { commands }: KnownLog, tick: number): void {
    const { playthrough } = field;
    while (
      field.canPlay &&
      playthrough === field.playthrough &&
      playthrough.ticks < tick &&
      performance.now() - this.frameAt < CATCHING_UP_MS
    ) {
      advance(playthrough, commandsDue(playthrough, commands));
      this.afterTick();
    }
  }

  /** Where a field that follows this log should be before the frame's ticks are played. */
  protected abstract dueTick(field: Field, log: KnownLog): number;

  private keepUp(field: Field): void {
    if (!('log' in field.source)) return;
    const { log } = field.source;
    const tick = this.dueTick(field, log);
    const behind = tick - field.playthrough.ticks;
    if (behind > MOST_HURRIED_TICKS) return this.skipTo(field, log, tick);
    if (behind <= 0) return;
    field.step([], false);
    this.afterTick();
  }

  /** The round is decided a moment before the field in front has got there. */
  protected playOut(): void {
    const { own } = this;
    if (!this.round || !own.canPlay || !('log' in own.source)) return;
    this.skipTo(own, own.source.log, own.source.log.throughTick);
    own.publish();
  }

  /** Does what the player's own part needs before some ticks are played. Tells whether they can be. */
  protected abstract prepare(ticks: number): boolean;

  /** Sends what the player has done. */
  protected abstract send(): void;

  override frame(): void {
    this.frameAt = performance.now();
    const { clock, room } = this.connection;
    if (this.isOver) return this.playOut();
    if (!Number.isFinite(clock)) return;
    if (room?.epoch !== this.epoch)
      for (const field of this.fields) if ('log' in field.source) this.rebuild(field);
    this.epoch = room?.epoch;
    const isReady = this.prepare(Math.floor(clock) - this.clockTicks);
    for (const field of new Set([this.own, ...this.fields])) this.keepUp(field);
    const due = Math.floor(clock) - this.clockTicks;
    if (clock < 0 || due > CATCHING_UP_TICKS)
      for (const { controls } of this.played) controls.input.takePresses();
    if (!isReady) return this.own.publish();
    const ticks = Math.max(0, Math.min(due, MOST_TICKS_A_FRAME));
    this.clockTicks += ticks;
    this.play(ticks, clock < 0 ? 1 : clock % 1, due - CATCHING_UP_TICKS);
  }

  /** Call it twenty times a second. The clock does not wait for a stage that is loading, or a tab that is hidden. */
  pulse(): void {
    if (performance.now() - this.frameAt > 100) this.frame();
    if (!this.isOver) this.send();
  }
}
