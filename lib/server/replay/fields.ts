import * as z from 'zod';
import type { GameDefinition } from '@/game/engine/definition';
import { gameOf, RecordingError } from '@/game/engine/recording';
import { findGame } from '@/game/registry';

export const anyRecording = z.custom((value) => value !== undefined, { error: 'A recording is needed.' });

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
