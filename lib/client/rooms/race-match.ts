import type { GameDefinition } from '@/game/engine/definition';
import type { RoundView } from '@/lib/formats/rooms';
import type { CreateControls } from '../match/match';
import type { RoomConnection } from './connection';
import { Pictured, PICTURED_RIVALS } from './pictured';
import { RoomMatch } from './room-match';

const PICTURED_LEADERS = 4;
const LEADERS_KEPT_MS = 3000;

/** A field for each player. Ours never waits for the network, and the few others that are shown follow their logs. */
export class RaceMatch extends RoomMatch {
  protected readonly cushion = 24;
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
    super(connection, round, game, createControls, (log, index) =>
      index === played ? { kind: 'person' } : { kind: 'network', log },
    );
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

  /** After a reload, our field first replays what the server has of it. */
  protected prepare(): boolean {
    const [field, log] = [this.fields[this.ownIndex], this.logs[this.ownIndex]];
    if (!field || !log)
      this.clockTicks = Math.max(this.clockTicks, Math.floor(this.connection.clock) - this.cushion);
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
