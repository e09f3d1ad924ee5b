import { settingsAtom } from './settings';
import { store } from './store';

/** Whether the player has asked for no shake, flashing or needless motion. */
export function prefersReducedMotion(): boolean {
  return store.get(settingsAtom).calm || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
