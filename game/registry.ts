import type { GameDefinition } from './engine/definition';
import { kuvid } from './kuvid/definition';

export const games = { kuvid };

export function findGame(id: string): GameDefinition | undefined {
  return Object.values<GameDefinition>(games).find((game) => game.id === id);
}
