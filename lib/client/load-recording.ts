import type { GameDefinition } from '@/game/engine/definition';
import type { OneOrMore } from '@/game/engine/match';
import type { Playthrough } from '@/game/engine/playthrough';
import { parseRecording, type Recording } from '@/game/engine/recording';
import { replayInSlices } from '@/game/engine/replay';

const BUSY_MS = 40;

export interface Loaded {
  recording: Recording;
  playthroughs: OneOrMore<Playthrough>;
}

/** Checks and replays a recording, giving the page a turn whenever that takes long. */
export async function loadRecording(
  game: GameDefinition,
  data: unknown,
  onProgress: (share: number) => void = () => {},
): Promise<Loaded> {
  const recording = parseRecording(game, data);
  const slices = replayInSlices(game, recording);
  let restedAt = performance.now();
  for (;;) {
    const slice = slices.next();
    if (slice.done) return { recording, playthroughs: slice.value };
    if (performance.now() - restedAt < BUSY_MS) continue;
    onProgress(slice.value);
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
}
