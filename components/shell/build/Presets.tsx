import { type ReactElement, useState } from 'react';
import type { AnyConfig } from '@/game/engine/definition';
import { type Draft, rulesKey, toDraft } from '@/lib/formats/config-link';
import { dailySetup } from '@/lib/formats/daily';
import { useView } from '../view';
import { useDraft } from './draft';

export function Presets({ onPick }: { onPick(draft: Draft): void }): ReactElement {
  const { game, keptKeys } = useView();
  const { config, seed, errors } = useDraft();
  const [daily, setDaily] = useState(() => dailySetup(game));
  const current = Object.keys(errors).length === 0 ? rulesKey(game, config) : undefined;
  const valuesOf = (keys: readonly string[] = []): AnyConfig =>
    Object.fromEntries(Object.entries(config).filter(([key]) => keys.includes(key)));
  const style = valuesOf(game.style?.keys);
  const kept = { ...style, ...valuesOf(keptKeys) };
  const isDaily = current === '' && seed === daily.seed;

  // The page may have been open since before midnight.
  const pickDaily = (): void => {
    const today = dailySetup(game);
    setDaily(today);
    onPick(toDraft(game, { config: style, seed: today.seed }));
  };
  const options = [
    ...game.presets.map(({ name, blurb, changes }) => ({
      name,
      blurb,
      isOn: !isDaily && rulesKey(game, { ...kept, ...changes }) === current,
      pick: () =>
        onPick(toDraft(game, { config: { ...kept, ...changes }, seed: isDaily ? undefined : seed })),
    })),
    { name: 'Daily', blurb: 'Today’s challenge', isOn: isDaily, pick: pickDaily },
  ];

  return (
    <div role="group" aria-label="Presets" className="grid auto-cols-fr grid-flow-col gap-1.5 compact:gap-1">
      {options.map(({ name, blurb, isOn, pick }) => (
        <button
          key={name}
          type="button"
          className="option px-0.5 py-2 font-display text-base compact:py-1 compact:text-sm"
          aria-pressed={isOn}
          onClick={pick}
        >
          {name} <span className="font-sans text-xs font-normal text-dim compact:sr-only">{blurb}</span>
        </button>
      ))}
    </div>
  );
}
