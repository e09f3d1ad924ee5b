import { useAtomValue } from 'jotai';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSetupForm } from '@/components/shell/build/setup-form';
import { ChoiceField, FieldError, SliderField, ToggleBox } from '@/components/shell/build/fields';
import { Art } from '@/components/stage/ArtSheet';
import { ATTACKS } from '@/game/kuvid/race/kinds';
import { deviceAtom } from '@/lib/client/input/device';
import { CRATES } from '../art/crates';

export function RaceFields(): ReactElement {
  const { config, typed, errors, isForRoom } = useSetupForm();
  // A phone has no keyboard to share, unless a link asks for one.
  const hasKeys = useAtomValue(deviceAtom) !== 'touch' || typed.mode === 'keyboard';
  // From the query, since a config with a fault between its fields falls back to solo.
  const isRace = (typed.mode ?? 'solo') !== 'solo';
  return (
    <>
      {!isForRoom && (
        <ChoiceField
          name="mode"
          label="Mode"
          options={[
            { value: 'solo', label: 'Solo' },
            { value: 'computer', label: 'Against computer' },
            ...(hasKeys ? [{ value: 'keyboard', label: 'Two at one keyboard' }] : []),
            { value: 'online', label: 'Online race' },
          ]}
        />
      )}
      {(typed.mode === 'computer' || 'rival' in errors) && (
        <ChoiceField
          name="rival"
          label="Strength"
          options={[
            { value: 'easy', label: 'Easy' },
            { value: 'normal', label: 'Normal' },
            { value: 'hard', label: 'Hard' },
          ]}
        />
      )}
      {(isRace || 'cure' in errors || 'rivalPowerups' in errors) && (
        <>
          <SliderField name="cure" label="Cure" unit="of each element" min={1} max={50} />
          <ToggleBox name="rivalPowerups" label="Rival powerups">
            <Check
              aria-hidden
              className={`size-4 rounded border border-dim ${config.rivalPowerups ? '' : 'text-transparent'}`}
            />
            Rival powerups
            {ATTACKS.map((attack) => (
              <Art key={attack} sprite={CRATES[attack]} className="size-7" />
            ))}
          </ToggleBox>
          <FieldError name="rivalPowerups" />
          <hr className="border-line/60" />
        </>
      )}
    </>
  );
}
