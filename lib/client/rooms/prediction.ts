import type { Playthrough } from '@/game/engine/playthrough';
import { checkpointOf, replayTo } from '@/game/engine/replay';
import type { KnownLog } from '@/lib/formats/logs';
import type { Field } from '../match/field';

/** Longer than a quiet player's log takes to arrive. The field of one who has dropped stops after this. */
const MOST_PREDICTED_TICKS = 90;

function copyOf(playthrough: Playthrough): Playthrough {
  return { ...playthrough, ...checkpointOf(playthrough), commands: [...playthrough.commands] };
}

/**
 * Commands are sent at once, so no news means that a rival has given none. This lets their field run on past the end
 * of its log, and rolls it back if a command turns up for a tick that it has played.
 */
export class Prediction {
  /** For the field to follow. */
  readonly log: KnownLog = { commands: [], throughTick: 0 };
  /** The same game, never beyond the server's log. */
  private confirmed?: Playthrough;

  constructor(private readonly known: KnownLog) {}

  /** For when the field has been started again. */
  reset(): void {
    this.confirmed = undefined;
  }

  private correct(field: Field, confirmed: Playthrough): void {
    const { commands, throughTick } = this.known;
    const shown = field.playthrough;
    replayTo(confirmed, commands, Math.min(shown.ticks, throughTick));
    const [nextTick = Infinity] = commands[shown.commands.length] ?? [];
    if (nextTick >= shown.ticks) return;
    const corrected = copyOf(confirmed);
    replayTo(corrected, commands, shown.ticks);
    field.publish(corrected);
  }

  /** Call it before the field is played. Only a log that `isLive` is run on from. */
  update(field: Field, isLive: boolean): void {
    if (this.confirmed) this.correct(field, this.confirmed);
    const { commands, throughTick } = this.known;
    // A field that is far behind needs no copy, which would make catching up twice the work.
    if (throughTick - field.playthrough.ticks > MOST_PREDICTED_TICKS) this.reset();
    else if (isLive) this.confirmed ??= copyOf(field.playthrough);
    this.log.commands = commands;
    this.log.throughTick = throughTick + (isLive && this.confirmed ? MOST_PREDICTED_TICKS : 0);
  }
}
