import type { ReactElement } from 'react';
import { useSetupForm, useSetting } from '@/components/shell/build/setup-form';
import { ChoiceField, FieldError, NumberBox } from '@/components/shell/build/fields';
import { Gallery } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { CONTROLS, type Limit, LIMITS, STANDARD_KEYS } from '@/game/boxes/config';
import { KINDS, TRAITS } from '@/game/boxes/kinds';
import { COLOURS, SEAT_NAMES, type SeatIndex, SEATS } from '@/game/boxes/measures';
import { BASE_SALARY, COMPUTER_PAY, QUICK_SALARY } from '@/game/boxes/salary';
import type { AnyConfig } from '@/game/engine/definition';
import type { Query } from '@/lib/formats/config-link';
import { BOX_ART } from './art/sprites';
import { CHARACTERS, LIMIT_MEANINGS, LIMIT_NAMES } from './words';

const ROW = 'grid items-center gap-x-1.5 gap-y-1';
const GREEN = 'border-[#6cf05a] bg-[#1c6b2c] shadow-none';
const RED = 'border-danger bg-[#8f1f2b] shadow-none';
const CONTROL_NAMES = { human: 'Human', computer: 'Computer', empty: 'Empty' };

function SeatRow({ seat, mayBeEmpty }: { seat: SeatIndex; mayBeEmpty: boolean }): ReactElement {
  const name = COLOURS[seat];
  const { text, value, error, errorId, set } = useSetting(name);
  return (
    <div className={`${ROW} grid-cols-[6.875rem_1fr] max-sm:grid-cols-[5rem_1fr]`}>
      <span className="flex items-center gap-1.5 text-sm font-semibold">
        <Art sprite={BOX_ART[seat].regular} className="size-6" />
        {SEAT_NAMES[seat]}
      </span>
      <div
        role="radiogroup"
        aria-label={SEAT_NAMES[seat]}
        aria-invalid={Boolean(error)}
        aria-describedby={error && errorId}
        className="grid auto-cols-fr grid-flow-col gap-1.5"
      >
        {CONTROLS.filter((control) => mayBeEmpty || control !== 'empty').map((control) => {
          const isOn = control === (value ?? text);
          return (
            <label
              key={control}
              className={`option px-0.5 ${isOn ? (control === 'empty' ? RED : GREEN) : 'text-dim'}`}
            >
              <input type="radio" name={name} checked={isOn} onChange={() => set(control)} />
              {CONTROL_NAMES[control]}
            </label>
          );
        })}
      </div>
      <FieldError name={name} />
    </div>
  );
}

function LimitRow({ limit }: { limit: Limit }): ReactElement {
  const switchName = `${limit}LimitOn`;
  const name = `${limit}Limit`;
  const label = LIMIT_NAMES[limit];
  const { edit } = useSetupForm();
  const toggle = useSetting(switchName);
  const number = useSetting(name);
  const isOn = toggle.value === true;
  const flip = (): void => {
    toggle.set(String(!isOn));
    if (isOn && number.error) edit(name, undefined);
  };
  return (
    <div className={`${ROW} grid-cols-[1fr_4.25rem_4.25rem]`}>
      <span className="text-sm leading-tight font-semibold">
        {label} <span className="block text-xs font-normal text-dim">{LIMIT_MEANINGS[limit]}</span>
      </span>
      <div>{(isOn || number.error) && <NumberBox name={name} label={label} />}</div>
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        className={`option ${isOn ? GREEN : RED}`}
        onClick={flip}
      >
        <span className="sr-only">{label} </span>
        {isOn ? 'On' : 'Off'}
      </button>
      <FieldError name={switchName} />
      <FieldError name={name} />
    </div>
  );
}

const STRENGTH_OPTIONS = [
  { value: 'easy', label: 'Easy', note: `Guesses; ${COMPUTER_PAY.easy} % pay` },
  { value: 'normal', label: 'Normal', note: 'Counters' },
  { value: 'hard', label: 'Hard', note: `Hunts; ${COMPUTER_PAY.hard} % pay` },
];

function whatIsUnused(typed: Query, config: AnyConfig): string | undefined {
  if (config.mode === 'quick' && STANDARD_KEYS.some((key) => key in typed))
    return 'A Quick Game has no bases, and is always to 500 kills. Choose Standard Game to use those settings.';
  const limit = LIMITS.find((each) => `${each}Limit` in typed && !config[`${each}LimitOn`]);
  return limit && `The ${limit} limit is switched off, so its number is not used.`;
}

export function SettingsForm(): ReactElement {
  const { config, typed, errors, isForRoom } = useSetupForm();
  const unused = whatIsUnused(typed, config);
  // Quick Game hides these settings, but shows them if a link has an error in one, so that it can be corrected.
  const showsAll = config.mode === 'standard' || Object.keys(errors).some((key) => /bases|Limit/.test(key));
  return (
    <>
      <ChoiceField
        name="mode"
        label="Mode"
        options={[
          { value: 'quick', label: 'Quick Game', note: `$${QUICK_SALARY} a salary` },
          { value: 'standard', label: 'Standard Game', note: 'Bases and limits' },
        ]}
      />
      {!isForRoom &&
        SEATS.map((seat) => <SeatRow key={seat} seat={seat} mayBeEmpty={config.mode === 'standard'} />)}
      {config.strength && (isForRoom || COLOURS.some((colour) => config[colour] === 'computer')) && (
        <ChoiceField name="strength" label="Computers" options={STRENGTH_OPTIONS} />
      )}
      {unused && (
        <p role="status" className="text-sm text-warning">
          {unused}
        </p>
      )}
      {showsAll ? (
        <>
          <ChoiceField
            name="bases"
            label="Bases"
            options={Object.entries(BASE_SALARY).map(([value, pay]) => ({
              value,
              label: value,
              note: `+$${pay} each`,
            }))}
          />
          {LIMITS.map((limit) => (
            <LimitRow key={limit} limit={limit} />
          ))}
        </>
      ) : (
        <Gallery
          items={KINDS.map((kind) => ({
            name: TRAITS[kind].name,
            picture: <Art sprite={BOX_ART[0][kind]} className="size-12" />,
            facts: [`$${TRAITS[kind].cost}`, CHARACTERS[kind]],
          }))}
        />
      )}
    </>
  );
}
