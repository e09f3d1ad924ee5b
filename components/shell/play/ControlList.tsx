import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { keyName, layoutAtom } from '@/lib/client/input/key-names';
import { useView } from '../view';

export function ControlList(): ReactElement {
  const { actions } = useView();
  const layout = useAtomValue(layoutAtom);
  return (
    <dl aria-label="Controls" className="columns-2 gap-6 text-sm text-dim short:text-xs">
      {actions.map(({ id, label, keys }) => (
        <div key={id} className="flex break-inside-avoid items-center justify-between gap-2 py-0.5">
          <dt>{label}</dt>
          <dd className="flex gap-1 text-ink">
            {keys.map((code) => (
              <kbd key={code} className="key">
                {keyName(code, layout)}
              </kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
