import { type Action, type ActionListener, findAction } from './actions';
import { learnKeyName } from './key-names';

/** The position of a key, with the number pad's digits counted as the top row's. */
export function keyOf(event: KeyboardEvent): string {
  return event.code.replace(/^Numpad(\d)$/, 'Digit$1');
}

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element && target.matches('textarea, select, input:is([type=text], [type=password])')
  );
}

/** Turns keys into actions, until the returned function is called. */
export function listenToKeys(listener: ActionListener): () => void {
  const actionOf = (event: KeyboardEvent): Action | undefined => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return undefined;
    return findAction(listener, ({ keys }) => keys.includes(keyOf(event)));
  };
  const held = new Set<string>();
  const release = (code: string): void => {
    held.delete(code);
    listener.up(code);
  };

  const onDown = (event: KeyboardEvent): void => {
    learnKeyName(event);
    const action = event.defaultPrevented ? undefined : actionOf(event);
    // A key that was held when a menu opened must not start pressing the menu's buttons.
    if (action || (event.repeat && held.has(event.code))) event.preventDefault();
    if (!action || event.repeat) return;
    held.add(event.code);
    listener.down(action, event.code);
  };
  const onUp = (event: KeyboardEvent): void => {
    // Space clicks a focused button as it comes up.
    if (held.has(event.code)) event.preventDefault();
    // macOS reports no key coming up while Cmd is down.
    for (const code of event.key === 'Meta' ? [...held] : [event.code]) release(code);
  };

  window.addEventListener('keydown', onDown);
  window.addEventListener('keyup', onUp);
  return () => {
    window.removeEventListener('keydown', onDown);
    window.removeEventListener('keyup', onUp);
  };
}

/** A held Escape or Enter would go through one menu after another. Each press works once. */
export function ignoreHeldMenuKeys(signal: AbortSignal): void {
  const onDown = (event: KeyboardEvent): void => {
    if (!event.repeat || !['Escape', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', onDown, { signal, capture: true });
}
