import type { GameDefinition } from '@/game/engine/definition';
import type { RoundView } from '@/lib/formats/rooms';
import type { CreateControls } from '../match/match';
import type { RoomConnection } from './connection';
import { RoomMatch } from './room-match';

/** A field for each player. Ours never waits for the network, and the others follow their logs. */
export class RaceMatch extends RoomMatch {
  protected readonly cushion = 24;
  private readonly ownIndex: number;
  private isRestored = false;

  constructor(
    connection: RoomConnection,
    round: RoundView,
    game: GameDefinition,
    createControls: CreateControls,
  ) {
    const { ownIndex } = connection;
    const played = round.entrants[ownIndex]?.forfeit ? -1 : ownIndex;
    super(connection, round, game, createControls, (log, index) =>
      index === played ? { kind: 'person' } : { kind: 'network', log },
    );
    this.ownIndex = played;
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
    const own = this.fields[this.ownIndex]?.playthrough;
    if (own && this.isRestored && !this.round?.entrants[this.ownIndex]?.forfeit)
      this.connection.upload({ commands: own.commands, throughTick: own.ticks });
  }
}
