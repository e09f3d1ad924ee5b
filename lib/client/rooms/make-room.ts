import type { GameDefinition } from '@/game/engine/definition';
import type { Terms } from '@/lib/formats/config-link';
import type { Choice } from '@/lib/formats/rooms';
import { api } from '../api';

export function choiceOf(
  { id }: GameDefinition,
  { rulesVersion, config, seed }: Terms,
  isTable: boolean = false,
): Choice {
  return { game: id, rules: rulesVersion, config, seed, isTable };
}

/** Gives its path. Without a choice, the server picks the game. */
export async function makeRoom(choice?: Choice): Promise<string> {
  return `/room/${(await api<{ code: string }>('POST', '/rooms', { body: { choice } })).code}`;
}
