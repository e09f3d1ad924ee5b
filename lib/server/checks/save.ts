import * as z from 'zod';
import { parseRecording } from '@/game/engine/recording';
import { writeTwoPlayerFormat } from '@/game/engine/two-player-formats';
import { saveName } from '@/lib/formats/names';
import { parseJson } from '../http/body';
import { anyRecording, gameIn, pastTime } from './fields';

const saveBody = z.object({
  name: saveName,
  revision: z.int().min(0),
  recording: anyRecording,
  savedAt: pastTime,
  isFinished: z.boolean().default(false),
});

export interface CheckedSave extends z.infer<typeof saveBody> {
  game: string;
  recording: string;
}

/** A save's score is never shown to others, so only its shape is checked. */
export function save(body: string): CheckedSave {
  const { recording, ...fields } = parseJson(saveBody, body);
  const game = gameIn(recording);
  // A save's ranking is worked out again when it is loaded.
  const unranked = { ...parseRecording(game, recording), ranking: undefined };
  return { ...fields, game: game.id, recording: JSON.stringify(writeTwoPlayerFormat(unranked)) };
}
