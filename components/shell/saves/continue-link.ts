import type { GameDefinition } from '@/game/engine/definition';
import type { StoredSave } from '@/lib/client/storage/database';
import { toDraft, withQuery } from '@/lib/formats/config-link';

export function continueLink(game: GameDefinition, { id, recording }: StoredSave): string {
  return withQuery(`/play/${game.id}`, { ...toDraft(game, { config: recording.config }), save: id });
}
