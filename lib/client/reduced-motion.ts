import { settingsAtom } from './settings';
import { store } from './store';

/** Kept, since scenes ask many times a frame. */
let query: MediaQueryList | undefined;

/** Whether the player has asked for no shake, flashing or needless motion. */
export function prefersReducedMotion(): boolean {
  return store.get(settingsAtom).calm || (query ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}
