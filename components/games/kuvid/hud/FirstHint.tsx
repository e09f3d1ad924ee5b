import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { useKeyName } from '@/components/shell/KeyHint';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { nameOf } from '@/game/elements/elements';
import { catchCount } from '@/game/kuvid/score';
import type { State } from '@/game/kuvid/state';
import { deviceAtom } from '@/lib/client/input/device';
import { useLive } from '../hooks';

const CATCHES = 2;
const SECONDS = 40;

function selectAdvice(state: State): { element?: string; hasMatch?: boolean } {
  const element = state.load?.atom?.element;
  if (!element || catchCount(state) >= CATCHES || state.tick > SECONDS * TICKS_PER_SECOND) return {};
  return { element: nameOf(element), hasMatch: state.molecules.some((each) => each.element === element) };
}

/** The one rule that a newcomer needs, until their first catches. */
export function FirstHint(): ReactElement | null {
  const { element, hasMatch } = useLive(selectAdvice);
  const isTouch = useAtomValue(deviceAtom) === 'touch';
  // The key names are read here and not in <Key>, since a component that reads an atom renders twice each time it mounts.
  const [left, right, fire, other] = [
    useKeyName('aim-left'),
    useKeyName('aim-right'),
    useKeyName('fire'),
    useKeyName('switch'),
  ].map((name, index) => (
    <kbd key={index} className="key align-middle">
      {name}
    </kbd>
  ));
  if (!element) return null;
  const hit = isTouch ? (
    'Tap a ringed one.'
  ) : (
    <>
      Aim {left} {right} and fire {fire} at a ringed one.
    </>
  );
  const wait = isTouch ? 'Wait for one, or switch.' : <>Wait for one, or switch {other}</>;
  return (
    <p className="pointer-events-none absolute inset-x-2 top-7 mx-auto w-fit rounded-2xl bg-night/75 px-3 py-1 text-center text-sm font-semibold compact:text-xs portrait:top-auto portrait:bottom-full cramped:top-7! cramped:bottom-auto!">
      Your atom collects {element} molecules. {hasMatch ? hit : wait}
    </p>
  );
}
