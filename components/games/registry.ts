import type { GameView } from '@/components/shell/view';

const views: Record<string, () => Promise<{ view: GameView }>> = {
  kuvid: () => import('./kuvid/view'),
};

export async function loadView(id: string): Promise<GameView> {
  const load = Object.hasOwn(views, id) ? views[id] : undefined;
  if (!load) throw new Error(`This site has no game called “${id}”.`);
  return (await load()).view;
}
