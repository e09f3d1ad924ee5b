import type { ReactElement } from 'react';
import { type Draft, rulesKey, toDraft } from '@/lib/formats/config-link';
import { useView } from '../view';
import { useDraft } from './draft';

export function Presets({ onPick }: { onPick(draft: Draft): void }): ReactElement {
  const { game } = useView();
  const { config, seed, errors } = useDraft();
  const current = Object.keys(errors).length === 0 ? rulesKey(game, config) : undefined;
  return (
    <div role="group" aria-label="Presets" className="grid auto-cols-fr grid-flow-col gap-1.5">
      {game.presets.map(({ name, blurb, changes }) => (
        <button
          key={name}
          type="button"
          className="option px-1 py-2 font-display text-base compact:py-1 compact:text-sm"
          aria-pressed={rulesKey(game, changes) === current}
          onClick={() => onPick(toDraft(game, { config: changes, seed }))}
        >
          {name} <span className="font-sans text-xs font-normal text-dim compact:sr-only">{blurb}</span>
        </button>
      ))}
    </div>
  );
}
