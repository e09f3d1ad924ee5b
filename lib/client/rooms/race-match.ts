import type { GameDefinition } from '@/game/engine/definition';
import type { KnownLog } from '@/lib/formats/logs';
import type { RoundView } from '@/lib/formats/rooms';
import type { Field } from '../match/field';
import type { CreateControls } from '../match/match';
import type { RoomConnection } from './connection';
import { Pictured, PICTURED_RIVALS } from './pictured';
import { Prediction } from './prediction';
import { CATCHING_UP_TICKS, RoomMatch } from './room-match';

const PICTURED_LEADERS = 4;
const LEADERS_KEPT_MS = 3000;
/** How far behind our own field a rival's is shown, so that most commands come in time. The server plays bots in turns. */
const DELAY_TICKS = { person: 12, bot: 24 } as const;

/** A field for each player. Ours never waits for the network, and the few others that are shown follow their logs. */
export class RaceMatch extends RoomMatch {
  /** For each field but ours. */
  private readonly predictions: readonly (Prediction | undefined)[];
  private readonly ownIndex: number;
  private isRestored = false;
  readonly pictured: Pictured;

  constructor(
    connection: RoomConnection,
    round: RoundView,
    game: GameDefinition,
    createControls: CreateControls,
    /** For the big screen, which has no field in front. */
    private readonly showsLeaders: boolean = false,
  ) {
    const { ownIndex } = connection;
    const played = round.entrants[ownIndex]?.forfeit ? -1 : ownIndex;
    const predictions = connection.logs.map((log, index) =>
      index === played ? undefined : new Prediction(log),
    );
    super(connection, round, game, createControls, (_, index) =>
      predictions[index] ? { kind: 'network', log: predictions[index].log } : { kind: 'person' },
    );
    this.predictions = predictions;
    this.ownIndex = played;
    this.pictured = showsLeaders
      ? new Pictured(PICTURED_LEADERS, LEADERS_KEPT_MS)
      : new Pictured(PICTURED_RIVALS);
  }

  private followPictured(): void {
    const { connection, pictured, fields } = this;
    const front = this.showsLeaders ? undefined : this.focus;
    const scores = fields.map((_, index) => connection.standings.scores[index] ?? 0);
    if (pictured.update(scores, front))
      connection.follow(front === undefined ? pictured.fields : [front, ...pictured.fields]);
  }

  protected override attacksOn(index: number): readonly string[] {
    return this.round?.entrants[index]?.attacks.map(({ attack }) => attack) ?? [];
  }

  private delayOf(index: number): number {
    return DELAY_TICKS[this.round?.entrants[index]?.isBot ? 'bot' : 'person'];
  }

  protected dueTick(field: Field, { throughTick }: KnownLog): number {
    return Math.min(throughTick, this.clockTicks - this.delayOf(this.fields.indexOf(field)));
  }

  private predict(): void {
    const live = this.isOver ? [] : this.connection.fields;
    for (const [index, field] of this.fields.entries()) {
      const prediction = this.predictions[index];
      if (!prediction) continue;
      prediction.update(field, live.includes(index));
      // Starting late is what puts it behind.
      if (!this.isOver && this.clockTicks < this.delayOf(index)) prediction.log.throughTick = 0;
    }
  }

  protected override rebuild(field: Field): void {
    this.predictions[this.fields.indexOf(field)]?.reset();
    super.rebuild(field);
  }

  protected override playOut(): void {
    this.predict();
    super.playOut();
  }

  protected prepare(): boolean {
    const isReady = this.restore();
    this.predict();
    return isReady;
  }

  /** After a reload, our field first replays what the server has of it. Tells whether that is done. */
  private restore(): boolean {
    const [field, log] = [this.fields[this.ownIndex], this.logs[this.ownIndex]];
    if (!field || !log)
      this.clockTicks = Math.max(this.clockTicks, Math.floor(this.connection.clock) - CATCHING_UP_TICKS);
    if (!field || !log || this.isRestored) return true;
    this.skipTo(field, log, log.throughTick);
    this.clockTicks = field.playthrough.ticks;
    return (this.isRestored =
      this.connection.isCaughtUp && (!field.canPlay || this.clockTicks >= log.throughTick));
  }

  protected send(): void {
    this.followPictured();
    const own = this.fields[this.ownIndex]?.playthrough;
    if (own && this.isRestored && !this.round?.entrants[this.ownIndex]?.forfeit)
      this.connection.upload({ commands: own.commands, throughTick: own.ticks });
  }
}
