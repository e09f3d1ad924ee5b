import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { mapEach, type OneOrMore } from '@/game/engine/match';
import type { Playthrough } from '@/game/engine/playthrough';
import { replayTo, startReplay } from '@/game/engine/replay';
import { type CreateControls, Match } from './match';

const BOOKMARK_TICKS = 10 * TICKS_PER_SECOND;

/** For each field of a match, its state every 10 s. Those noted while it is first replayed make any seek short. */
export class Bookmarks {
  private readonly states = new Map<Playthrough, unknown[]>();

  of(playthrough: Playthrough): unknown[] {
    const states = this.states.get(playthrough) ?? [startReplay(playthrough.game, playthrough).state];
    this.states.set(playthrough, states);
    return states;
  }

  readonly note = (playthrough: Playthrough): void => {
    const states = this.of(playthrough);
    if (playthrough.ticks === states.length * BOOKMARK_TICKS) states.push(structuredClone(playthrough.state));
  };
}

/** A finished playthrough as it was at a tick. `bookmarks` holds its state every 10 s, and gains those on the way. */
function rewind(whole: Playthrough, bookmarks: unknown[], tick: number): Playthrough {
  const target = Math.min(tick, whole.ticks);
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
  return playthrough;
}

/** Plays back a match that has been checked, and can jump to any tick of it. */
export class ReplayMatch extends Match {
  /** The length of its longest field. */
  readonly ticks: number;

  constructor(
    readonly wholes: OneOrMore<Playthrough>,
    createControls: CreateControls,
    private readonly bookmarks: Bookmarks = new Bookmarks(),
  ) {
    super(
      mapEach(wholes, (whole) => startReplay(whole.game, whole)),
      createControls,
      wholes.map(({ commands, ticks }) => ({ kind: 'recording', log: { commands, throughTick: ticks } })),
    );
    this.ticks = Math.max(...wholes.map(({ ticks }) => ticks));
  }

  /** A field of an online race may have gone on for a moment after that was decided. */
  override get isOver(): boolean {
    return !this.fields.some(({ canPlay }) => canPlay);
  }

  seek(tick: number): void {
    for (const [index, whole] of this.wholes.entries())
      this.fields[index]?.publish(rewind(whole, this.bookmarks.of(whole), tick));
  }
}
