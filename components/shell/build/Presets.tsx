import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { type AnyConfig, listedPresets } from '@/game/engine/definition';
import { rulesOf } from '@/game/engine/versions';
import { type Query, personalKeys, rulesKey } from '@/lib/formats/config-link';
import { dailyTerms } from '@/lib/formats/daily';
import { setupOf } from '@/lib/formats/setup';
import { useToday } from '../use-today';
import { useView } from '../view';
import { formQueryOf, useSetupForm } from './setup-form';

export function Presets({ onPick }: { onPick(typed: Query): void }): ReactElement {
  const { game, applyPreset } = useView();
  const { errors, rulesVersion, config, seed } = useSetupForm();
  const today = useToday();
  const setup = setupOf(game, { rulesVersion, config, seed });
  const isSound = Object.keys(errors).length === 0;
  const isDaily = isSound && setup.day === today;
  const personal = Object.fromEntries(personalKeys(game).map((key) => [key, config[key]]));
  const isCurrent = (changes: Partial<AnyConfig>): boolean => {
    const tidied = rulesOf(game, rulesVersion).config.safeParse(changes).data ?? changes;
    return rulesKey(game, { rulesVersion, config: tidied }) === rulesKey(game, setup);
  };

  const presets = listedPresets(rulesOf(game, rulesVersion)).map(({ id, name, blurb, changes }) => {
    const applied = applyPreset?.(changes, config) ?? changes;
    const isOn = isSound && !isDaily && (setup.preset ? setup.preset === id : isCurrent(applied));
    // Where what it would keep is all that sets another preset apart, it keeps nothing.
    const picked = !isOn && isCurrent(applied) ? changes : applied;
    const terms = { rulesVersion, config: { ...personal, ...picked }, seed: isDaily ? undefined : seed };
    return { name, blurb, isOn, pick: () => onPick(formQueryOf(game, terms)) };
  });
  const pickDaily = (): void => {
    const daily = dailyTerms(game);
    onPick(formQueryOf(game, { ...daily, config: { ...daily.config, ...personal } }));
  };
  // A page that shows the daily as midnight passes moves on with it.
  const shownDay = useRef(today);
  const moveOn = useEffectEvent(() => {
    if (shownDay.current !== today && setup.day === shownDay.current) pickDaily();
    shownDay.current = today;
  });
  useEffect(() => moveOn(), [today]);
  const options = [
    ...presets,
    {
      name: 'Daily',
      blurb: game.nameOfDaily?.(today) ?? 'Today’s challenge',
      isOn: isDaily,
      pick: pickDaily,
    },
  ];

  return (
    <div
      role="group"
      aria-label="Presets"
      className="grid auto-cols-fr grid-flow-col gap-1.5 max-[22.5rem]:grid-flow-row max-[22.5rem]:grid-cols-3 compact:gap-1"
    >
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
