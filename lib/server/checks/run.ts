import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { rankingOf } from '@/game/engine/match';
import { isOver } from '@/game/engine/playthrough';
import { parseRecording, type Recording, RecordingError } from '@/game/engine/recording';
import { replayInSlices } from '@/game/engine/replay';
import { readTwoPlayerFormat, writeTwoPlayerFormat } from '@/game/engine/two-player-formats';
import type { RunSummary } from '@/lib/formats/api';
import { boardKey, summarise } from '@/lib/formats/runs';
import { parseJson } from '../http/body';
import { anyRecording, gameIn, pastTime } from './fields';

const runBody = z.object({ recording: anyRecording, finishedAt: pastTime });

/** What an upload claims. Only a replay shows whether it holds, and whether it is ranked. */
export interface ReadRun {
  summary: Omit<RunSummary, 'ranked'>;
  board: string;
  recording: string;
}

export function readRun(body: string): ReadRun {
  const { recording: data, finishedAt } = parseJson(runBody, body);
  const game = gameIn(data);
  const recording = parseRecording(game, data);
  return {
    summary: summarise(game, recording, finishedAt),
    board: boardKey(game, recording),
    recording: JSON.stringify(writeTwoPlayerFormat(recording)),
  };
}

/** Takes the recording that `readRun` gave, and throws unless it plays out as it claims. */
export function* replayRun(text: string): Generator<unknown, Pick<RunSummary, 'ranked'>> {
  const recording = readTwoPlayerFormat(JSON.parse(text)) as Recording;
  const fields = yield* replayInSlices(gameIn(recording), recording);
  const [own] = fields;
  // A forfeit cannot be seen in the logs, so it counts only if the server refereed it, and has stored it already.
  if (recording.ranking && !isDeepStrictEqual(rankingOf(fields), recording.ranking))
    throw new RecordingError('The logs of this race do not show its result.');
  if (!recording.ranking && !isOver(own))
    throw new RecordingError('This game is not finished, so it has no final score.');
  return { ranked: own.game.isRanked(own.state) };
}
