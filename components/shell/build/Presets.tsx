import { type ReactElement, useState } from 'react';
import type { AnyConfig } from '@/game/engine/definition';
import { rulesOf } from '@/game/engine/versions';
import { type Draft, personalKeys, rulesKey } from '@/lib/formats/config-link';
import { dailyTerms, dayOf } from '@/lib/formats/daily';
import { setupOf } from '@/lib/formats/setup';
import { useView } from '../view';
import { draftOf, useDraft } from './draft';

export function Presets({ onPick }: { onPick(draft: Draft): void }): ReactElement {
  const { game, applyPreset } = useView();
  const { errors, rulesVersion, config, seed } = useDraft();
  const [today, setToday] = useState(dayOf);
  const setup = setupOf(game, { rulesVersion, config, seed });
  const isSound = Object.keys(errors).length === 0;
  const isDaily = isSound && setup.day === today;
  const personal = Object.fromEntries(personalKeys(game).map((key) => [key, config[key]]));
  const isCurrent = (changes: Partial<AnyConfig>): boolean => {
    const tidied = rulesOf(game, rulesVersion).config.safeParse(changes).data ?? changes;
    return rulesKey(game, { rulesVersion, config: tidied }) === rulesKey(game, setup);
  };

  const presets = rulesOf(game, rulesVersion).presets.map(({ name, blurb, changes }) => {
    const applied = applyPreset?.(changes, config) ?? changes;
    const isOn = isSound && !isDaily && (setup.preset ? setup.preset === name : isCurrent(applied));
    // Where what it would keep is all that sets another preset apart, it keeps nothing.
    const picked = !isOn && isCurrent(applied) ? changes : applied;
    const terms = { rulesVersion, config: { ...personal, ...picked }, seed: isDaily ? undefined : seed };
    return { name, blurb, isOn, pick: () => onPick(draftOf(game, terms)) };
  });
  // The page may have been open since before midnight.
  const pickDaily = (): void => {
    setToday(dayOf());
    const daily = dailyTerms(game);
    onPick(draftOf(game, { ...daily, config: { ...daily.config, ...personal } }));
  };
  const options = [...presets, { name: 'Daily', blurb: 'Today’s challenge', isOn: isDaily, pick: pickDaily }];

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
