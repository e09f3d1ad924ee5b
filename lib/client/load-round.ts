import type { GameDefinition } from '@/game/engine/definition';
import { type OneOrMore, startingAt } from '@/game/engine/match';
import type { Playthrough } from '@/game/engine/playthrough';
import { parseRecording } from '@/game/engine/recording';
import type { OnSlice } from '@/game/engine/replay';
import { api } from './api';
import { loadRecording } from './load-recording';
import { messageOf, notify } from './notices';

/** Replays every field of a recording. Those of a large round are fetched, and without them its own still plays. */
export async function loadFields(
  game: GameDefinition,
  data: unknown,
  onProgress: (share: number) => void,
  onSlice: OnSlice,
): Promise<OneOrMore<Playthrough>> {
  const { round } = parseRecording(game, data);
  const { fields } = round
    ? await api<{ fields: unknown[] }>('GET', `/rounds/${round.id}`).catch((error: unknown) => {
        notify({ text: `Only this player’s field can be shown. ${messageOf(error)}` });
        return { fields: [] };
      })
    : { fields: [] };
  const recordings = [data, ...startingAt(round?.field ?? 0, fields).slice(1)];
  const playthroughs: Playthrough[] = [];
  for (const [index, each] of recordings.entries()) {
    const report = (share: number): void => onProgress((index + share) / recordings.length);
    playthroughs.push(...(await loadRecording(game, each, report, { onSlice })).playthroughs);
    if (!round) continue;
    report(1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return playthroughs as [Playthrough];
}
