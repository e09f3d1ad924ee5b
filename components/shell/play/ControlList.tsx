import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { deviceAtom } from '@/lib/client/input/device';
import { keyName, layoutAtom } from '@/lib/client/input/key-names';
import { useActions } from '../use-actions';
import { useView } from '../view';

/** The controls of whatever the player is holding. */
export function ControlList(): ReactElement {
  const { gestures, KeyTable } = useView();
  const actions = useActions();
  const layout = useAtomValue(layoutAtom);
  const device = useAtomValue(deviceAtom);
  const rows = actions
    .map(({ label, keys, pad = [] }) => ({
      label,
      names: device === 'pad' ? pad : keys.map((code) => keyName(code, layout)),
    }))
    .filter(({ names }) => names.length > 0);
  return (
    <div
      role="group"
      aria-label="Controls"
      className="grid content-start gap-2 text-sm text-dim short:gap-1 short:text-xs"
    >
      {device !== 'touch' && KeyTable && <KeyTable />}
      {device !== 'touch' && !KeyTable && (
        <dl className={`columns-2 gap-x-5 ${rows.length > 24 ? 'text-xs sm:columns-3' : ''}`}>
          {rows.map(({ label, names }) => (
            <div key={label} className="flex break-inside-avoid items-center justify-between gap-2 py-0.5">
              <dt>{label}</dt>
              <dd className="flex gap-1 text-ink">
                {names.map((name) => (
                  <kbd key={name} className="key">
                    {name}
                  </kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {gestures[device].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
