import { type ComponentType, createContext } from 'react';
import type { GameDefinition } from '@/game/engine/definition';
import type { GameView, PreviewView } from './view';

/** How the shell gets at the games, of which it imports none. */
export interface Catalogue {
  /** By game. Each shows nothing, but has the browser fetch that game together with the page. */
  preloads: Record<string, ComponentType>;
  loadView(id: string): Promise<GameView>;
  /** The game that plays behind the front page. */
  loadFeatured(): Promise<PreviewView>;
  /** Every game's rules, without its art, for pages that list them all. */
  loadGames(): Promise<GameDefinition[]>;
}

export const CatalogueContext = createContext<Catalogue | null>(null);
