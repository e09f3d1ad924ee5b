import type { GameDefinition } from '@/game/engine/definition';
import type { Playthrough } from '@/game/engine/playthrough';
import { parseRecording } from '@/game/engine/recording';
import { replayInSlices } from '@/game/engine/replay';

const BUSY_MS = 40;

/** Checks and replays a recording, giving the page a turn whenever that takes long. */
export async function loadRecording(
  game: GameDefinition,
  data: unknown,
  onProgress: (share: number) => void = () => {},
): Promise<Playthrough> {
  const slices = replayInSlices(game, parseRecording(game, data));
  let restedAt = performance.now();
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() - restedAt < BUSY_MS) continue;
    onProgress(slice.value);
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
}
