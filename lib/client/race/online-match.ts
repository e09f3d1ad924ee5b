import { type GameDefinition, TICKS_PER_SECOND } from '@/game/engine/definition';
import { joinFields, mapEach } from '@/game/engine/match';
import { type Playthrough, toRecording } from '@/game/engine/playthrough';
import type { Recording } from '@/game/engine/recording';
import { replayTo, startReplay } from '@/game/engine/replay';
import { toRanking } from '@/game/engine/two-player-formats';
import { type CommandBatch, otherSide, type RoundView, type Side } from '@/lib/formats/races';
import type { KnownLog } from '../match/field';
import { type CreateControls, Match } from '../match/match';
import { type RoomLink, sleep } from './room-link';

const BATCH_MS = 150;
/** Further behind the clock than this, ticks are played at speed and carry no input. */
const CATCHING_UP_TICKS = 30;
const MOST_TICKS_A_FRAME = 300;
/** A rival's field is drawn this far behind their log, and skips ahead if it falls further. */
const CUSHION = { usual: 18, most: 50 };

/** One round of an online race: our field by the server's clock, and the rival's from their commands. */
export class OnlineMatch extends Match {
  /** Each field's seat in the room. */
  private readonly sides: readonly [Side, Side];
  private readonly restore: (side: Side, ticks?: number) => Playthrough;
  /** How far the clock has been followed, which goes on after our own game has ended. */
  private clockTicks: number;
  private isUploading = false;

  constructor(
    private readonly link: RoomLink,
    private readonly start: RoundView,
    game: GameDefinition,
    createControls: CreateControls,
  ) {
    const { logs, room, side: own } = link;
    const sides = [own, otherSide(own)] as const;
    const restore = (side: Side, ticks: number = logs[side].throughTick): Playthrough => {
      const playthrough = startReplay(game, { ...room, seed: start.seed });
      replayTo(playthrough, logs[side].commands, ticks);
      return playthrough;
    };
    super(
      mapEach(sides, (side) => restore(side)),
      createControls,
      [{ kind: 'person' }, { kind: 'network', log: logs[sides[1]] }],
    );
    this.sides = sides;
    this.restore = restore;
    this.clockTicks = this.own.playthrough.ticks;
  }

  /** Nothing once the room has moved on to another round. */
  private get round(): RoundView | undefined {
    const { round } = this.link.room;
    return round?.number === this.start.number ? round : undefined;
  }

  get rivalName(): string {
    return this.start.lanes[this.sides[1]].name;
  }

  /** The server decides. */
  override get isOver(): boolean {
    return !this.round || this.round.result !== undefined;
  }

  protected override attacksOn(): readonly string[] {
    return this.round?.lanes[this.sides[1]].sent ?? [];
  }

  /** Sends our commands until the round ends. The server counts on each batch being made after the answer to the last. */
  async upload(): Promise<void> {
    if (this.isUploading) return;
    this.isUploading = true;
    const { link } = this;
    const { playthrough } = this.own;
    let { seq } = this.start.lanes[link.side];
    let sent = link.logs[link.side].commands.length;
    while (!this.isOver && !this.round?.lanes[link.side].isOver) {
      const batch: CommandBatch = {
        seq: ++seq,
        throughTick: playthrough.ticks,
        commands: playthrough.commands.slice(sent),
      };
      sent += batch.commands.length;
      const [isTaken] = await Promise.all([
        link.send('POST', `/batches?round=${this.start.number}`, batch),
        sleep(BATCH_MS),
      ]);
      if (!isTaken) return;
    }
  }

  override frame(): void {
    if (this.isOver) return;
    const clock = ((this.link.now() - this.start.startAt) * TICKS_PER_SECOND) / 1000;
    const due = Math.floor(clock) - this.clockTicks;
    const ticks = Math.max(0, Math.min(due, MOST_TICKS_A_FRAME));
    if (clock < 0 || due > CATCHING_UP_TICKS) this.own.controls.input.takePresses();
    for (const { playthrough, source } of this.fields)
      if (source.kind === 'network') skipAhead(playthrough, source.log);
    this.clockTicks += ticks;
    this.play(ticks, clock < 0 ? 1 : clock % 1, due - CATCHING_UP_TICKS);
  }

  /** Puts the fields as the server judged them, and gives the race. */
  settle({ lanes, result }: RoundView): Recording {
    const judged = mapEach(this.sides, (side) => this.restore(side, lanes[side].ticks));
    for (const [index, field] of this.fields.entries()) field.publish(judged[index]);
    const ranking = result && toRanking(result);
    return joinFields(
      mapEach(judged, toRecording),
      ranking && { ...ranking, places: this.sides.map((side) => ranking.places[side] ?? 1) },
    );
  }
}

function skipAhead(playthrough: Playthrough, { commands, throughTick }: KnownLog): void {
  if (throughTick - playthrough.ticks <= CUSHION.most) return;
  replayTo(
    playthrough,
    commands,
    Math.min(throughTick - CUSHION.usual, playthrough.ticks + MOST_TICKS_A_FRAME),
  );
}
