import * as z from 'zod';
import type { GameDefinition } from '@/game/engine/definition';
import { gameOf, RecordingError } from '@/game/engine/recording';
import { findGame } from '@/game/registry';
import { parseJson } from '../json';

export const anyRecording = z.custom((value) => value !== undefined, { error: 'A recording is needed.' });

const MAX_DEPTH = 16;
/** The densest recording that fits in a request has 840,000 lists and objects, and about as many keys. */
const MAX_PARTS = 1_000_000;

/** Refuses, in one pass and before it is parsed, a body that would take far more memory than any recording. */
export function parseUpload<Value>(schema: z.ZodType<Value>, body: string): Value {
  let [depth, parts, keys, isInText] = [0, 0, 0, false];
  for (let index = 0; index < body.length; index++) {
    const letter = body[index];
    if (letter === '"') isInText = !isInText;
    else if (isInText) index += Number(letter === '\\');
    else if (letter === ']' || letter === '}') depth--;
    else if (letter === ':') keys++;
    else if (letter === '[' || letter === '{') {
      depth++;
      parts++;
    }
    if (depth > MAX_DEPTH) throw new RecordingError('This is not a saved game: it is nested too deeply.');
    if (Math.max(parts, keys) > MAX_PARTS)
      throw new RecordingError('This is not a saved game: it has too many parts.');
  }
  return parseJson(schema, body);
}

export function gameIn(recording: unknown): GameDefinition {
  const game = findGame(gameOf(recording));
  if (!game) throw new RecordingError('This save is of a game that this site does not have.');
  return game;
}

/** When something happened on a player's device, which may have been offline then. It is never later than now. */
export const pastTime = z
  .int()
  .min(0)
  .optional()
  .transform((time = Infinity) => Math.min(time, Date.now()));
