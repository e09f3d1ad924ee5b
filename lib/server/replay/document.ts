import * as z from 'zod';
import { parseRecording } from '@/game/engine/recording';
import { findGame } from '@/game/registry';
import { MAX_DRAFT_LENGTH } from '@/lib/formats/documents';
import { draftName, saveName, text } from '@/lib/formats/names';
import { anyRecording, gameIn, parseUpload, pastTime } from './fields';

const version = z.object({
  revision: z.int().min(0),
  savedAt: pastTime,
  isFinished: z.boolean().default(false),
  conflictOf: z.guid().toLowerCase().optional(),
});

const saveBody = z.object({ name: saveName, ...version.shape, recording: anyRecording });

const draftBody = z.object({
  name: draftName,
  ...version.shape,
  design: z.object({
    game: z
      .string()
      .refine((id) => findGame(id)?.draftKey, { error: 'This site has no editor for that game.' }),
    text: text(z.string().max(MAX_DRAFT_LENGTH), 'A draft needs its text.'),
    remixOf: text(z.string().regex(/^\w{1,40}$/), 'A code is text.').optional(),
  }),
});

export interface CheckedDocument extends z.infer<typeof version> {
  name: string;
  game: string;
  /** As JSON. */
  content: string;
}

/** A save's score is never shown to others, so only its shape is checked. */
export function readSave(body: string): CheckedDocument {
  const { recording, ...fields } = parseUpload(saveBody, body);
  const game = gameIn(recording);
  // A save's ranking is worked out again when it is loaded.
  const unranked = { ...parseRecording(game, recording), ranking: undefined };
  return { ...fields, game: game.id, content: JSON.stringify(unranked) };
}

/** A draft may be unfinished, so its text need not be playable. */
export function readDraft(body: string): CheckedDocument {
  const { design, ...fields } = parseUpload(draftBody, body);
  return { ...fields, game: design.game, content: JSON.stringify(design) };
}
