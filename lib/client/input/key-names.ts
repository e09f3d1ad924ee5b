import { atom } from 'jotai';
import { store } from '../store';

interface LayoutKeyboard {
  getLayoutMap(): Promise<Map<string, string>>;
}

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Minus: '-',
  Equal: '=',
};

/** What the player's own keyboard has at each position, as far as we know it. */
export const layoutAtom = atom<Record<string, string>>({});

layoutAtom.onMount = (set) => {
  const { keyboard } = navigator as { keyboard?: LayoutKeyboard };
  keyboard?.getLayoutMap().then(
    (layout) => set((learnt) => ({ ...Object.fromEntries(layout), ...learnt })),
    () => {}, // Refused inside a frame; the names are then learnt from presses.
  );
};

export function keyName(code: string, layout: Record<string, string>): string {
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  return layout[code]?.toUpperCase() ?? SYMBOLS[code] ?? code.replace(/^Key/, '');
}

/** Only Chromium tells its layout. Elsewhere, and after a change of layout, each press teaches one key. */
export function learnKeyName({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const layout = store.get(layoutAtom);
  if (!/^\S$/.test(key) || shiftKey || altKey || keyName(code, layout) === key.toUpperCase()) return;
  store.set(layoutAtom, { ...layout, [code]: key });
}
