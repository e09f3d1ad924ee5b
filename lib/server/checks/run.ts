import * as z from 'zod';
import { isOver } from '@/game/engine/playthrough';
import { type RaceRecording, raceResult, resultOf } from '@/game/engine/race';
import { FORMAT, parseRecording, type Recording, RecordingError } from '@/game/engine/recording';
import { replayInSlices } from '@/game/engine/replay';
import type { RunSummary } from '@/lib/formats/api';
import { localNames, summariseRace } from '@/lib/formats/races';
import { boardKey, runId } from '@/lib/formats/runs';
import { parseJson } from '../http/body';
import { anyRecording, gameIn, pastTime } from './fields';

const runBody = z.object({ recording: anyRecording, finishedAt: pastTime });
const uploadedRace = z.object({
  format: z.literal(FORMAT),
  seats: z.tuple([z.looseObject({}), z.unknown()]),
  result: raceResult,
});

/** What an upload claims. Only a replay shows whether it holds, and whether it is ranked. */
export interface ReadRun {
  summary: Omit<RunSummary, 'ranked'>;
  board?: string;
  recording: string;
}

function readRace({ format, seats, result }: z.infer<typeof uploadedRace>, finishedAt: number): ReadRun {
  const game = gameIn(seats[0]);
  const { rival, ...own } = parseRecording(game, { ...seats[0], rival: seats[1] });
  if (!rival) throw new RecordingError('A race needs two seats.');
  const race: RaceRecording = { format, seats: [own, rival], result };
  const summary = summariseRace(game, race, localNames(game, own.config)[1], finishedAt);
  return { summary, recording: JSON.stringify(race) };
}

export function readRun(body: string): ReadRun {
  const { recording: data, finishedAt } = parseJson(runBody, body);
  const race = uploadedRace.safeParse(data).data;
  if (race) return readRace(race, finishedAt);
  const game = gameIn(data);
  const recording = parseRecording(game, data);
  const { rulesVersion, config, seed, ticks, score } = recording;
  return {
    summary: {
      id: runId(game, recording),
      game: game.id,
      rulesVersion,
      config,
      seed,
      ticks,
      score,
      finishedAt,
    },
    board: boardKey(game, recording),
    recording: JSON.stringify(recording),
  };
}

/** Takes the recording that `readRun` gave, and throws unless it plays out as it claims. */
export function* replayRun(text: string): Generator<unknown, Pick<RunSummary, 'ranked'>> {
  const recording = JSON.parse(text) as Recording | RaceRecording;
  if ('seats' in recording) {
    const [own, rival] = recording.seats;
    const found = resultOf(yield* replayInSlices(gameIn(own), { ...own, rival }));
    // A forfeit cannot be seen in the logs, so it counts only if the server refereed it, and has stored it already.
    if (found?.winner !== recording.result.winner || found.reason !== recording.result.reason)
      throw new RecordingError('The two logs of this race do not show its result.');
    return { ranked: false };
  }
  const game = gameIn(recording);
  const playthrough = yield* replayInSlices(game, recording);
  if (!isOver(playthrough)) throw new RecordingError('This game is not finished, so it has no final score.');
  return { ranked: game.isRanked(playthrough.state) };
}
