import * as z from 'zod';
import type { GameDefinition } from '@/game/engine/definition';
import { type RaceRecording, raceResult, resultOf } from '@/game/engine/race';
import { FORMAT, parseRecording, RecordingError } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';

export const uploadedRace = z.object({
  format: z.literal(FORMAT),
  seats: z.tuple([z.looseObject({}), z.unknown()]),
  result: raceResult,
});

/** Replays both seats. A forfeit cannot be seen in them, so a race that ended in one is not proven. */
export function checkRace(
  game: GameDefinition,
  data: z.infer<typeof uploadedRace>,
): { race: RaceRecording; isProven: boolean } {
  const { format, seats, result } = data;
  const { rival, ...own } = parseRecording(game, { ...seats[0], rival: seats[1] });
  if (!rival) throw new RecordingError('A race needs two seats.');
  const found = resultOf(replay(game, { ...own, rival }));
  const isProven = found?.winner === result.winner && found.reason === result.reason;
  return { race: { format, seats: [own, rival], result }, isProven };
}
