// Work that is too slow for the thread that answers requests. Each job takes and gives plain data.
import * as z from 'zod';
import type { GameDefinition } from '@/game/engine/definition';
import { isOver } from '@/game/engine/playthrough';
import { gameOf, parseRecording, type Recording, RecordingError } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { findGame } from '@/game/registry';
import type { RunSummary } from '@/lib/formats/api';
import { saveName } from '@/lib/formats/names';
import { localNames, summariseRace } from '@/lib/formats/races';
import { boardKey, summariseRun } from '@/lib/formats/runs';
import { parseJson } from '../http/body';
import { lane } from './lane';
import { checkRace, uploadedRace } from './race';

const present = z.custom((value) => value !== undefined, { error: 'A recording is needed.' });
const saveBody = z.object({ name: saveName, revision: z.int().min(0), recording: present });
const runBody = z.object({ recording: present, finishedAt: z.int().min(0).optional() });

function gameIn(data: unknown): GameDefinition {
  const game = findGame(gameOf(data));
  if (!game) throw new RecordingError('This save is of a game that this site does not have.');
  return game;
}

function readRecording(data: unknown): [GameDefinition, Recording] {
  const game = gameIn(data);
  return [game, parseRecording(game, data)];
}

export interface CheckedSave {
  name: string;
  revision: number;
  game: string;
  recording: string;
}

/** A save's score is never shown to others, so only its shape is checked. */
function save(body: string): CheckedSave {
  const { name, revision, recording: data } = parseJson(saveBody, body);
  const [game, recording] = readRecording(data);
  return { name, revision, game: game.id, recording: JSON.stringify(recording) };
}

export interface CheckedRun {
  summary: RunSummary;
  board?: string;
  /** A race that counts only if the server refereed it. */
  isUnproven?: boolean;
  recording: string;
}

function run(body: string): CheckedRun {
  const { recording: data, finishedAt = Infinity } = parseJson(runBody, body);
  const ended = Math.min(finishedAt, Date.now());
  const upload = uploadedRace.safeParse(data).data;
  if (upload) {
    const game = gameIn(upload.seats[0]);
    const { race, isProven } = checkRace(game, upload);
    const summary = summariseRace(game, race, localNames(game, race.seats[0].config)[1], ended);
    return { summary, recording: JSON.stringify(race), isUnproven: !isProven };
  }
  const [game, recording] = readRecording(data);
  const playthrough = replay(game, recording);
  if (!isOver(playthrough)) throw new RecordingError('This game is not finished, so it has no final score.');
  return {
    summary: summariseRun(playthrough, ended),
    board: boardKey(game, recording),
    recording: JSON.stringify(recording),
  };
}

export const jobs = { save, run, lane };
export type Jobs = typeof jobs;

export type Outcome = { result: unknown } | { refusal: [status: number, code: string, message: string] };
