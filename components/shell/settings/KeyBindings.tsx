import clsx from 'clsx';
import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { type Action, bindingOf, clashOf, isReserved } from '@/lib/client/input/actions';
import { keyName, layoutAtom, learnKeyName } from '@/lib/client/input/key-names';
import { keyOf } from '@/lib/client/input/keyboard';
import { notify } from '@/lib/client/notices';
import { changeSettings, settingsAtom } from '@/lib/client/settings';
import { useActions } from '../use-actions';
import { useView } from '../view';

export function KeyBindings(): ReactElement {
  const { game, actions: defaults } = useView();
  const actions = useActions();
  const layout = useAtomValue(layoutAtom);
  const { keys } = useAtomValue(settingsAtom);
  const [waiting, setWaiting] = useState<string>();

  const capture = useEffectEvent((event: KeyboardEvent, binding: string) => {
    const code = keyOf(event);
    if (event.repeat) return;
    setWaiting(undefined);
    if (code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') return;
    if (isReserved(code))
      return notify({ tone: 'warning', text: 'Menus and the browser need that key. Pick another.' });
    learnKeyName(event);
    // Space would press the button again as it comes up.
    window.addEventListener('keyup', (up) => up.preventDefault(), { once: true, capture: true });
    changeSettings({ keys: { ...keys, [game.id]: { ...keys[game.id], [binding]: code } } });
  });
  useEffect(() => {
    if (!waiting) return;
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => capture(event, waiting), {
      signal: listening.signal,
      capture: true,
    });
    return () => listening.abort();
  }, [waiting]);

  const row = (action: Action): ReactElement => {
    const binding = bindingOf(action);
    const clash = clashOf(action, actions);
    const names = waiting === binding ? ['Press a key'] : action.keys.map((code) => keyName(code, layout));
    return (
      <button
        key={binding}
        aria-pressed={waiting === binding}
        className={clsx('option flex-row justify-between gap-2 px-2.5 text-left', clash && 'border-danger')}
        onClick={() => setWaiting(waiting === binding ? undefined : binding)}
        onBlur={() => setWaiting(undefined)}
      >
        <span>
          {action.label}{' '}
          {clash && <span className="block text-xs text-danger">Clashes with {clash.label}</span>}
        </span>{' '}
        <span className="flex gap-1">
          {names.map((name) => (
            <kbd key={name} className="key">
              {name}
            </kbd>
          ))}
        </span>
      </button>
    );
  };

  return (
    <section aria-label="Keys" className="grid gap-2">
      <h3>
        {game.title}’s keys{' '}
        <span className="ml-1 font-sans text-sm font-normal text-dim">Pick one, then press its new key.</span>
      </h3>
      <div className="grid grid-cols-2 gap-1.5 sm:grid-cols-3">
        {actions.filter((_, index) => defaults[index]?.keys.length).map(row)}
      </div>
    </section>
  );
}
