// Files and the API have two more shapes for a race of two: a save with a `rival`, and a finished race with `seats`.
// They are read into the one shape of a recording here, and written here for whatever reads only those.
import * as z from 'zod';
import { type Ranking, winnerOf } from './ranking';

const raceResult = z.object({
  /** Null for a draw. */
  winner: z.literal([0, 1]).nullable(),
  reason: z.enum(['goal', 'score', 'forfeit']),
});

export type RaceResult = z.infer<typeof raceResult>;

export function toRaceResult(ranking: Ranking): RaceResult {
  return { winner: winnerOf(ranking) as RaceResult['winner'], reason: ranking.reason };
}

function toRanking({ winner, reason }: RaceResult): Ranking {
  return { places: [winner === 1 ? 2 : 1, winner === 0 ? 2 : 1], reason };
}

const raceSave = z.looseObject({ rival: z.custom((value) => value !== undefined) });
const finishedRace = z.object({
  format: z.literal(1),
  seats: z.tuple([z.looseObject({}), z.unknown()]),
  result: raceResult,
});

/** Leaves any other data as it is. */
export function readTwoPlayerFormat(data: unknown): unknown {
  const race = finishedRace.safeParse(data).data;
  if (race) return { ...race.seats[0], rivals: [race.seats[1]], ranking: toRanking(race.result) };
  const { rival, ...own } = raceSave.safeParse(data).data ?? {};
  return rival === undefined ? data : { ...own, rivals: [rival] };
}

/** Leaves a match of any other size as it is. */
export function writeTwoPlayerFormat(recording: {
  format: number;
  rivals?: object[];
  ranking?: Ranking;
}): object {
  const { rivals, ranking, ...own } = recording;
  if (rivals?.length !== 1) return recording;
  const [rival] = rivals;
  return ranking
    ? { format: own.format, seats: [own, rival], result: toRaceResult(ranking) }
    : { ...own, rival };
}
