import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { Key } from '@/components/shell/KeyHint';
import { MAX_PILE } from '@/game/island/skill';
import { deviceAtom } from '@/lib/client/input/device';

const PLAYING = {
  'Move between towns': ['left', 'up', 'down', 'right'],
  'Open a town, or place or send cards there': ['town'],
  'Select the whole hand': ['hand'],
  'Move between cards': ['previous', 'next'],
  'Select that card': ['pick'],
  'Let go': ['cancel'],
};

const ROWS = {
  pad: { ...PLAYING, Pause: ['pause'] },
  keys: {
    ...PLAYING,
    'Select by place': Array.from({ length: MAX_PILE }, (_, index) => `card-${index}`),
    'Pause, resume': ['pause', 'resume'],
    'Save, load (paused)': ['save', 'load'],
  },
};

/** Similar actions share a row, since ten card keys and four directions would crowd out the rest. */
export function KeyTable(): ReactElement {
  const rows = useAtomValue(deviceAtom) === 'pad' ? ROWS.pad : ROWS.keys;
  return (
    <dl>
      {Object.entries(rows).map(([label, ids]) => (
        <div key={label} className="flex items-center justify-between gap-2 py-0.5">
          <dt>{label}</dt>
          <dd className="flex flex-wrap justify-end gap-1 text-ink">
            {ids.map((id) => (
              <Key key={id} of={id} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
