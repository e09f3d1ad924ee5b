import { atom, type PrimitiveAtom } from 'jotai';
import type { Command } from '@/game/kuvid/commands';
import type { Element } from '@/game/kuvid/elements';
import type { Input } from '@/lib/client/input/input';
import { store } from '@/lib/client/store';

/** Null while shut. Once open it takes a source, then a target. */
type BlenderMenu = { from?: Element } | null;

const menus = new WeakMap<Input, PrimitiveAtom<BlenderMenu>>();

/** Each player has a blender of their own. It is no part of the game's state, as only its result counts. */
export function blenderAtomOf(input: Input): PrimitiveAtom<BlenderMenu> {
  const menu = menus.get(input) ?? atom<BlenderMenu>(null);
  menus.set(input, menu);
  return menu;
}

export function isBlenderOpen(input: Input): boolean {
  return store.get(blenderAtomOf(input)) !== null;
}

export function toggleBlender(input: Input): void {
  store.set(blenderAtomOf(input), (menu) => (menu ? null : {}));
}

export function pickInBlender(input: Input, element: Element): Command[] {
  const from = store.get(blenderAtomOf(input))?.from;
  store.set(blenderAtomOf(input), from ? null : { from: element });
  return from ? [{ type: 'convert', from, to: element }] : [];
}
