import { banana } from './banana/definition';
import { boxes } from './boxes/definition';
import type { GameDefinition } from './engine/definition';
import { island } from './island/definition';
import { kuvid } from './kuvid/definition';
import { outbreak } from './outbreak/definition';
import { recoil } from './recoil/definition';

export const games = { kuvid, outbreak, recoil, boxes, island, banana };

export function findGame(id: string): GameDefinition | undefined {
  return Object.values<GameDefinition>(games).find((game) => game.id === id);
}
