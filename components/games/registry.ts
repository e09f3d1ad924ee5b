import type { GameView } from '@/components/shell/view';
import type { GameDefinition } from '@/game/engine/definition';

const views: Record<string, () => Promise<{ view: GameView }>> = {
  kuvid: () => import('./kuvid/view'),
  recoil: () => import('./recoil/view'),
  boxes: () => import('./boxes/view'),
  island: () => import('./island/view'),
  banana: () => import('./banana/view'),
};

export async function loadView(id: string): Promise<GameView> {
  const load = Object.hasOwn(views, id) ? views[id] : undefined;
  if (!load) throw new Error(`This site has no game called “${id}”.`);
  return (await load()).view;
}

/** Every game's rules, without its art, for pages that list them all. */
export async function loadGames(): Promise<GameDefinition[]> {
  return Object.values((await import('@/game/registry')).games);
}
