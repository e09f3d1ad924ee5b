import dynamic from 'next/dynamic';
import type { Catalogue } from '@/components/shell/catalogue';
import type { GameView, PreviewView } from '@/components/shell/view';

const views: Record<string, () => Promise<{ view: object }>> = {
  kuvid: () => import('./kuvid/view'),
  outbreak: () => import('./outbreak/view'),
  recoil: () => import('./recoil/view'),
  boxes: () => import('./boxes/view'),
  island: () => import('./island/view'),
  banana: () => import('./banana/view'),
};

const Nothing = (): null => null;

export const catalogue: Catalogue = {
  // Next lists a game's files in a page only if it sees the import within `dynamic`.
  preloads: {
    kuvid: dynamic(() => import('./kuvid/view').then(() => Nothing), { loading: Nothing }),
    outbreak: dynamic(() => import('./outbreak/view').then(() => Nothing), { loading: Nothing }),
    recoil: dynamic(() => import('./recoil/view').then(() => Nothing), { loading: Nothing }),
    boxes: dynamic(() => import('./boxes/view').then(() => Nothing), { loading: Nothing }),
    island: dynamic(() => import('./island/view').then(() => Nothing), { loading: Nothing }),
    banana: dynamic(() => import('./banana/view').then(() => Nothing), { loading: Nothing }),
  },
  async loadView(id) {
    const load = Object.hasOwn(views, id) ? views[id] : undefined;
    if (!load) throw new Error(`This site has no game called “${id}”.`);
    // A game's types end here. The shell gives a view only what came from that view's own game.
    return (await load()).view as GameView;
  },
  loadFeatured: async () => (await import('./outbreak/preview')).preview as object as PreviewView,
  loadGames: async () => Object.values((await import('@/game/registry')).games),
};
