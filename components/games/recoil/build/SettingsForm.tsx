import type { ReactElement } from 'react';
import { SliderField } from '@/components/shell/build/fields';
import { Loadout } from './Loadout';
import { Range } from './Range';

export function SettingsForm(): ReactElement {
  return (
    <>
      <Loadout />
      <Range />
      <div className="grid">
        <SliderField name="health" label="Health" unit="touches" min={1} max={10} />
        <SliderField
          name="headStart"
          label="Head start"
          unit="for the enemy, s"
          min={0}
          max={600}
          step={10}
        />
        <SliderField name="seconds" label="Time limit" unit="seconds" min={10} max={1800} step={10} />
      </div>
    </>
  );
}
