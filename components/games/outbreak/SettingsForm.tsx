import type { ReactElement } from 'react';
import { useSetupForm, useSetting } from '@/components/shell/build/setup-form';
import { ChoiceField, FieldError, SliderField } from '@/components/shell/build/fields';
import { describeGoal } from '@/game/outbreak/campaign/goals';
import { levelOf } from '@/game/outbreak/campaign/levels';
import { TWIST_IDS, type TwistId, TWISTS } from '@/game/outbreak/twists';

const FIRST_ACTS = ['Harbour', 'Fjord', 'Capital'].map((label, index) => ({
  value: String(index + 1),
  label,
  note: `Act ${index + 1}`,
}));
const ACT_COUNTS = ['One', 'Two', 'Three'].map((label, index) => ({ value: String(index + 1), label }));

function Twists(): ReactElement {
  const { value, error, errorId, set } = useSetting('twist');
  return (
    <div className="grid gap-1.5">
      <span className="text-sm font-semibold">Twist</span>
      <div
        role="radiogroup"
        aria-label="Twist"
        aria-invalid={Boolean(error)}
        aria-describedby={error && errorId}
        className="grid grid-cols-4 gap-1.5 max-sm:grid-cols-3"
      >
        {TWIST_IDS.map((id) => (
          <label key={id} className="option px-1 first:col-span-2">
            <input type="radio" name="twist" checked={value === id} onChange={() => set(id)} />
            {TWISTS[id].name}
          </label>
        ))}
      </div>
      <p className="min-h-10 text-sm text-dim">{value && TWISTS[value as TwistId].text}</p>
      <FieldError name="twist" />
    </div>
  );
}

export function SettingsForm(): ReactElement {
  const { config, errors, edit } = useSetupForm();
  const level = levelOf({ level: Number(config.level) });
  if (level || errors.level)
    return (
      <div className="grid gap-2 rounded-xl bg-night/60 p-3">
        {level && <h3 className="text-2xl">{`Level ${config.level}: ${level.name}`}</h3>}
        <p>{level && `${describeGoal(level.goal)}. A level takes no other settings.`}</p>
        <FieldError name="level" />
        <button type="button" className="button" onClick={() => edit('level', undefined)}>
          Build a run instead
        </button>
      </div>
    );
  return (
    <>
      <Twists />
      <ChoiceField name="firstAct" label="Start at" options={FIRST_ACTS} />
      <ChoiceField name="acts" label="Acts, at most" options={ACT_COUNTS} />
      <SliderField name="pace" label="Pace" unit="percent" min={50} max={200} step={10} />
    </>
  );
}
