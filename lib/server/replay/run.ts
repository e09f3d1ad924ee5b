import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { rankingOf } from '@/game/engine/match';
import { isOver } from '@/game/engine/playthrough';
import { MAX_PLAYERS, parseRecording, type Recording, RecordingError } from '@/game/engine/recording';
import { replayInSlices } from '@/game/engine/replay';
import { playerName } from '@/lib/formats/accounts';
import type { RunSummary } from '@/lib/formats/api';
import { challengeKey } from '@/lib/formats/challenges';
import { levelTitle } from '@/lib/formats/levels';
import { text } from '@/lib/formats/names';
import { digest } from '../codes';
import { boardKey, skyKey, summarise, verdictOf, claimOf } from '@/lib/formats/runs';
import { anyRecording, gameIn, parseUpload, pastTime } from './fields';

const entrantName = text(
  z
    .string()
    .max(60)
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u),
  'A name is text.',
);
const runBody = z.object({
  recording: anyRecording,
  finishedAt: pastTime,
  names: z.custom<unknown[]>(Array.isArray).pipe(z.array(entrantName.nullable()).max(MAX_PLAYERS)).optional(),
});

const challengeBody = z.object({
  recording: anyRecording,
  name: playerName.optional(),
  answers: text(z.string().max(40), 'A code is text.').optional(),
  key: challengeKey.optional(),
});

const levelBody = z.object({
  recording: anyRecording,
  title: levelTitle,
  remixOf: text(z.string().max(40), 'A code is text.').nullish(),
});

/** What an upload claims. Only a replay shows whether it holds, and whether it is ranked. */
export interface ReadRun {
  summary: Omit<RunSummary, 'ranked'>;
  board: string;
  sky: string;
  recording: string;
  /** Of a room's round: its seal, and what that must be the seal of. */
  sealed?: { seal: string; claim: string };
  /** Of a round whose fields are stored once for all its players. */
  roundId?: string;
}

function read(data: unknown, finishedAt: number, names?: (string | null)[]): ReadRun {
  const game = gameIn(data);
  const recording = parseRecording(game, data);
  if (recording.isPractice)
    throw new RecordingError('This game was taken over from a replay, so it is practice.');
  return {
    summary: summarise(game, recording, finishedAt, names),
    sealed: recording.seal ? { seal: recording.seal, claim: claimOf(recording) } : undefined,
    roundId: recording.round?.id,
    board: boardKey(game, recording),
    sky: skyKey(game, recording),
    recording: JSON.stringify(recording),
  };
}

export function readRun(body: string): ReadRun {
  const { recording, finishedAt, names } = parseUpload(runBody, body);
  return read(recording, finishedAt, names);
}

export type SharedRun = ReadRun & { runHash: string };

function readShared(data: unknown): SharedRun {
  const run = read(data, Date.now());
  if (run.summary.race) throw new RecordingError('A race cannot be a challenge, or be published.');
  const { commands } = JSON.parse(run.recording) as Recording;
  return { ...run, runHash: digest(JSON.stringify(commands)) };
}

export function readChallenge(body: string): SharedRun & Omit<z.infer<typeof challengeBody>, 'recording'> {
  const { recording, ...rest } = parseUpload(challengeBody, body);
  return { ...readShared(recording), ...rest };
}

export function readLevel(body: string): SharedRun & Omit<z.infer<typeof levelBody>, 'recording'> {
  const { recording, ...rest } = parseUpload(levelBody, body);
  return { ...readShared(recording), ...rest };
}

/** Takes the recording that `readRun` gave, and throws unless it plays out as it claims. */
export function* replayRun(json: string): Generator<unknown, Pick<RunSummary, 'ranked' | 'isWon'>> {
  const recording = JSON.parse(json) as Recording;
  const fields = yield* replayInSlices(gameIn(recording), recording);
  const [own] = fields;
  if (recording.ranking && !isDeepStrictEqual(rankingOf(fields), recording.ranking))
    throw new RecordingError('The logs of this race do not show its result.');
  if (!recording.ranking && !isOver(own))
    throw new RecordingError('This game is not finished, so it has no final score.');
  return recording.ranking ? { ranked: false } : verdictOf(own);
}
