import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Playthrough } from '@/game/engine/playthrough';
import { commandsDue, replayTo, startReplay } from '@/game/engine/replay';
import { Seat } from './seat';

const BOOKMARK_TICKS = 10 * TICKS_PER_SECOND;

/** A playthrough that has been checked, on a seat that plays it back and can jump to any tick. */
export class Reel {
  readonly seat: Seat;
  readonly ticks: number;
  /** The state after 0, 10, 20… seconds, as far as seeking has gone. */
  private readonly bookmarks: unknown[];

  constructor(private readonly whole: Playthrough) {
    const start = startReplay(whole.game, whole);
    this.ticks = whole.ticks;
    this.bookmarks = [structuredClone(start.state)];
    this.seat = new Seat(start, (seat) => () => commandsDue(seat.playthrough, whole.commands), {
      end: whole.ticks,
    });
  }

  seek(tick: number): void {
    const { whole, bookmarks } = this;
    const target = Math.min(tick, this.ticks);
    const nearest = Math.min(Math.floor(target / BOOKMARK_TICKS), bookmarks.length - 1);
    const ticks = nearest * BOOKMARK_TICKS;
    const playthrough = {
      ...whole,
      ticks,
      state: structuredClone(bookmarks[nearest]),
      commands: whole.commands.filter(([at]) => at < ticks),
      scores: whole.scores.slice(0, ticks / TICKS_PER_SECOND + 1),
    };
    while (bookmarks.length * BOOKMARK_TICKS <= target) {
      replayTo(playthrough, whole.commands, bookmarks.length * BOOKMARK_TICKS);
      bookmarks.push(structuredClone(playthrough.state));
    }
    replayTo(playthrough, whole.commands, target);
    this.seat.publish(playthrough);
  }
}
