// Stored and downloaded races of two have shapes of their own: a save with a `rival`, and a finished race with `seats`.
import * as z from 'zod';

const raceSave = z.looseObject({ rival: z.custom((value) => value !== undefined) });
const finishedRace = z.object({
  format: z.literal(1),
  seats: z.tuple([z.looseObject({}), z.unknown()]),
  result: z.object({
    /** Null for a draw. */
    winner: z.literal([0, 1]).nullable(),
    reason: z.enum(['goal', 'score', 'forfeit']),
  }),
});

/** Turns either shape into that of any other recording. It leaves other data as it is. */
export function readRaceOfTwo(data: unknown): unknown {
  const race = finishedRace.safeParse(data).data;
  if (race) {
    const { winner, reason } = race.result;
    const places = [winner === 1 ? 2 : 1, winner === 0 ? 2 : 1];
    return { ...race.seats[0], rivals: [race.seats[1]], ranking: { places, reason } };
  }
  const { rival, ...own } = raceSave.safeParse(data).data ?? {};
  return rival === undefined ? data : { ...own, rivals: [rival] };
}
