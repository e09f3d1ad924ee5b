import { type GameDefinition, TICKS_PER_SECOND } from '@/game/engine/definition';
import { type Playthrough, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { incomingFor, otherSide, type RaceRecording, seenFrom, type Side } from '@/game/engine/race';
import { FORMAT } from '@/game/engine/recording';
import { commandsDue, replayTo } from '@/game/engine/replay';
import type { Batch, RoundView } from '@/lib/formats/races';
import type { Input } from '../input/input';
import { type Pilot, Seat } from '../seat';
import { type RoomLink, sleep } from './room-link';

const BATCH_MS = 150;
/** Further behind the clock than this, ticks are played at speed and carry no input. */
const CATCHING_UP_TICKS = 30;
const MOST_TICKS_A_FRAME = 300;
/** The rival's field is drawn this far behind their log, and skips ahead if it falls further. */
const CUSHION = { usual: 18, most: 50 };

const heats = new WeakMap<RoomLink, Heat>();

/** One round of an online race: our field by the server's clock, and the rival's from their commands. */
export class Heat {
  readonly own: Seat;
  readonly rival: Seat;
  private readonly logs: RoomLink['logs'];
  private readonly first: RoundView;

  /** The heat of a room's current round. There is only ever one, since it starts sending at once. */
  static of(link: RoomLink, game: GameDefinition, createPilot: (input: Input) => Pilot): Heat {
    const { round } = link.room;
    const known = heats.get(link);
    if (known && (!round || known.first.number === round.number)) return known;
    if (!round) throw new Error('This room has no round yet.');
    const heat = new Heat(link, round, game, createPilot);
    heats.set(link, heat);
    return heat;
  }

  private constructor(
    private readonly link: RoomLink,
    round: RoundView,
    private readonly game: GameDefinition,
    createPilot: (input: Input) => Pilot,
  ) {
    this.first = round;
    this.logs = link.logs;
    const other = otherSide(link.side);
    this.own = new Seat(this.restore(link.side), ({ input }) => createPilot(input));
    const follow =
      (seat: Seat): Pilot =>
      () =>
        commandsDue(seat.playthrough, this.logs[other].commands);
    this.rival = new Seat(this.restore(other), follow, { end: Infinity });
    void this.upload();
  }

  /** Nothing once the room has moved on to another round. */
  private get round(): RoundView | undefined {
    const { round } = this.link.room;
    return round?.number === this.first.number ? round : undefined;
  }

  private restore(side: Side, ticks: number = this.logs[side].throughTick): Playthrough {
    const { config, rulesVersion } = this.link.room;
    const playthrough = startPlaythrough(this.game, config, this.first.seed, rulesVersion);
    replayTo(playthrough, this.logs[side].commands, ticks);
    return playthrough;
  }

  /** One batch at a time: the server counts on each being made after the answer to the last. */
  private async upload(): Promise<void> {
    const { link } = this;
    const { playthrough } = this.own;
    let [{ seq }, sent] = [this.first.lanes[link.side], playthrough.commands.length];
    while (this.round && !this.round.result && !this.round.lanes[link.side].isOver) {
      const batch: Batch = {
        seq: ++seq,
        throughTick: playthrough.ticks,
        commands: playthrough.commands.slice(sent),
      };
      sent += batch.commands.length;
      const [isTaken] = await Promise.all([
        link.send('POST', `/batches?round=${this.first.number}`, batch),
        sleep(BATCH_MS),
      ]);
      if (!isTaken) return;
    }
  }

  private playOwn({ startAt, lanes }: RoundView): void {
    const { own, link, game } = this;
    const clock = ((link.now() - startAt) * TICKS_PER_SECOND) / 1000;
    const due = Math.floor(clock) - own.playthrough.ticks;
    for (let tick = 0; tick < Math.min(due, MOST_TICKS_A_FRAME) && !own.isDone; tick++) {
      own.step(
        incomingFor(game, own.state, lanes[otherSide(link.side)].sent),
        due - tick > CATCHING_UP_TICKS,
      );
    }
    if (clock < 0 || due > CATCHING_UP_TICKS) own.input.takePresses();
    own.clock.blend = clock < 0 ? 1 : clock % 1;
    if (due > 0) own.publish();
  }

  private playRival(seconds: number): void {
    const { rival } = this;
    const known = this.logs[otherSide(this.link.side)].throughTick - rival.playthrough.ticks;
    const ticks = rival.clock.ticksFor(seconds);
    if (known > CUSHION.most) rival.play(Math.min(known - CUSHION.usual, MOST_TICKS_A_FRAME), 1);
    else rival.play(Math.min(ticks, known), known > ticks ? rival.clock.blend : 1);
  }

  frame(seconds: number): void {
    const { round } = this;
    if (!round || round.result) return;
    this.playOwn(round);
    this.playRival(seconds);
  }

  /** Puts both fields as the server judged them, and gives the race with our seat first. */
  settle({ lanes, result }: RoundView): RaceRecording | undefined {
    if (!result) return undefined;
    const fields = [this.restore(0, lanes[0].ticks), this.restore(1, lanes[1].ticks)] as const;
    this.own.publish(fields[this.link.side]);
    this.rival.publish(fields[otherSide(this.link.side)]);
    return seenFrom(this.link.side, {
      format: FORMAT,
      seats: [toRecording(fields[0]), toRecording(fields[1])],
      result,
    });
  }
}
