import type { GameDefinition } from '@/game/engine/definition';
import type { OneOrMore } from '@/game/engine/match';
import type { Playthrough } from '@/game/engine/playthrough';
import { parseRecording, type Recording } from '@/game/engine/recording';
import { type Checkpoint, type OnSlice, replayInSlices } from '@/game/engine/replay';

const BUSY_MS = 40;

export interface Loaded {
  recording: Recording;
  playthroughs: OneOrMore<Playthrough>;
}

/** Runs work that yields its share done, and gives the page a turn whenever that takes long. */
export async function inSlices<Result>(
  slices: Generator<number, Result>,
  onProgress?: (share: number) => void,
): Promise<Result> {
  let restedAt = performance.now();
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() - restedAt < BUSY_MS) continue;
    onProgress?.(slice.value);
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
}

/** Checks and replays a recording. */
export async function loadRecording(
  game: GameDefinition,
  data: unknown,
  onProgress?: (share: number) => void,
  { onSlice, checkpoints }: { onSlice?: OnSlice; checkpoints?: Checkpoint[] } = {},
): Promise<Loaded> {
  const recording = parseRecording(game, data);
  return {
    recording,
    playthroughs: await inSlices(replayInSlices(game, recording, onSlice, checkpoints), onProgress),
  };
}
