import { PencilRuler } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useSetupForm, useSetting } from '@/components/shell/build/setup-form';
import { ChoiceField, FieldError, SliderField } from '@/components/shell/build/fields';
import { useRuns } from '@/components/shell/use-runs';
import { rulesOf } from '@/game/engine/versions';
import { type Config, isLevel } from '@/game/outbreak/config';
import { lastWaveOf } from '@/game/outbreak/course';
import { LAST_WAVE } from '@/game/outbreak/measures';
import { outbreak } from '@/game/outbreak/definition';
import { nameOfDesign } from '@/game/outbreak/design';
import { GUN_IDS, GUNS } from '@/game/outbreak/guns';
import { TWIST_IDS, type TwistId } from '@/game/outbreak/settings';
import { THREATS } from '@/game/outbreak/threats';
import { versionOf } from '@/game/outbreak/versions';

const FIRST_ACTS = ['Harbour', 'Fjord', 'Capital'].map((label, index) => ({
  value: String(index + 1),
  label,
  note: `Act ${index + 1}`,
}));
const ACT_COUNTS = ['One', 'Two', 'Three'].map((label, index) => ({ value: String(index + 1), label }));

function Twists(): ReactElement {
  const { value, error, errorId, set } = useSetting('twist');
  const { twists } = versionOf({ version: useSetupForm().rulesVersion });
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
            {twists[id].name}
          </label>
        ))}
      </div>
      <p className="min-h-10 text-sm text-dim">{value && twists[value as TwistId].text}</p>
      <FieldError name="twist" />
    </div>
  );
}

function Guns(): ReactElement {
  const { value } = useSetting('gun');
  const gun = GUN_IDS.find((id) => id === value);
  return (
    <>
      <ChoiceField
        name="gun"
        label="Gun"
        options={GUN_IDS.map((id) => ({ value: id, label: GUNS[id].name }))}
      />
      <p className="text-sm text-dim">{gun && GUNS[gun].text}</p>
    </>
  );
}

/** Curing Earth opens the next. A link opens any. */
function Threats(): ReactElement {
  const chosen = Number(useSetupForm().config.threat);
  const cures = (useRuns() ?? []).filter(
    ({ game, isWon, config }) =>
      game === outbreak.id && isWon && !isLevel(config) && lastWaveOf(config as Config) === LAST_WAVE,
  );
  const open = Math.max(chosen, ...cures.map(({ config }) => Number(config.threat ?? 0) + 1));
  const { name, text } = THREATS[chosen - 1] ?? {};
  const options = THREATS.map((_, index) => ({
    value: String(index + 1),
    label: String(index + 1),
    isLocked: index >= open,
  }));
  return (
    <>
      <ChoiceField name="threat" label="Threat" options={options} />
      <p className="text-sm text-dim">{`${name}: ${text}${chosen === open && open < THREATS.length ? ' Cure Earth to open the next.' : ''}`}</p>
    </>
  );
}

export function SettingsForm(): ReactElement {
  const { config, errors, edit, rulesVersion, isForRoom } = useSetupForm();
  const built = nameOfDesign(config);
  const level = rulesOf(outbreak, rulesVersion).campaign?.[Number(config.level) - 1];
  if (level || built || errors.level)
    return (
      <div className="grid gap-2 rounded-xl bg-night/60 p-3">
        {level && <h3 className="text-2xl">{`Level ${config.level}: ${level.name}`}</h3>}
        {built && <h3 className="text-2xl wrap-anywhere">{built}</h3>}
        <p>{level && `${level.goal}. A level takes no other settings.`}</p>
        <FieldError name="level" />
        <button type="button" className="button" onClick={() => edit(built ? 'design' : 'level', undefined)}>
          Build a run instead
        </button>
      </div>
    );
  return (
    <>
      {!isForRoom && (
        <Link href="/build/outbreak?edit" prefetch={false} className="button border-accent/60">
          <PencilRuler className="text-accent" /> Draw a level of your own
        </Link>
      )}
      {'gun' in config && <Guns />}
      {'threat' in config && <Threats />}
      <Twists />
      <ChoiceField name="firstAct" label="Start at" options={FIRST_ACTS} />
      <ChoiceField name="acts" label="Acts, at most" options={ACT_COUNTS} />
      <SliderField name="pace" label="Pace" unit="percent" min={50} max={200} step={10} />
    </>
  );
}
