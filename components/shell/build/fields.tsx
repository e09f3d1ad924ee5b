import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Problem } from '@/components/ui/Problem';
import { useSetupForm, useSetting } from './setup-form';

interface Named {
  /** The config key. */
  name: string;
  label: string;
}

export function FieldError({ name }: { name: string }): ReactElement {
  const { error, errorId } = useSetting(name);
  return <Problem id={errorId}>{error}</Problem>;
}

/** A bare box for a number. Put its `FieldError` near it. */
export function NumberBox({ name, label, className = '' }: Named & { className?: string }): ReactElement {
  const { text, error, errorId, set } = useSetting(name);
  return (
    <input
      type="text"
      inputMode="numeric"
      autoComplete="off"
      aria-label={label}
      aria-invalid={Boolean(error)}
      aria-describedby={error && errorId}
      className={`text-input px-1 text-center ${className}`}
      value={text}
      onChange={(event) => set(event.target.value)}
      onFocus={(event) => event.target.select()}
    />
  );
}

interface SliderProps extends Named {
  unit: string;
  min: number;
  max: number;
  step?: number;
}

export function SliderField({ name, label, unit, min, max, step }: SliderProps): ReactElement {
  const { config, edit } = useSetupForm();
  return (
    <div className="grid grid-cols-[6.5rem_minmax(0,1fr)_4.25rem] items-center gap-x-3">
      <span className="text-sm leading-tight font-semibold">
        {label} <span className="block text-xs font-normal text-dim">{unit}</span>
      </span>
      <input
        type="range"
        aria-label={`${label} slider`}
        className="h-11 w-full min-w-0 cursor-pointer accent-accent"
        min={min}
        max={max}
        step={step}
        value={Number(config[name])}
        onChange={(event) => edit(name, event.target.value)}
      />
      <NumberBox name={name} label={label} />
      <FieldError name={name} />
    </div>
  );
}

interface ChoiceProps extends Named {
  options: readonly {
    value: string;
    label: string;
    note?: string;
    picture?: ReactNode;
    isLocked?: boolean;
  }[];
  /** More controls at the end of the row. */
  children?: ReactNode;
}

export function ChoiceField({ name, label, options, children }: ChoiceProps): ReactElement {
  const field = useSetting(name);
  return (
    <div className="grid grid-cols-[6.5rem_1fr] items-center gap-x-3 gap-y-1 max-sm:grid-cols-1">
      <span className="text-sm leading-tight font-semibold">{label}</span>
      <div className="flex gap-1.5">
        <div
          role="radiogroup"
          aria-label={label}
          aria-invalid={Boolean(field.error)}
          aria-describedby={field.error && field.errorId}
          className="grid flex-1 auto-cols-fr grid-flow-col gap-1.5"
        >
          {options.map(({ value, label: text, note, picture, isLocked }) => (
            <label
              key={value}
              className={picture ? 'option flex-row gap-1 py-0' : 'option px-0.5 max-[22.5rem]:text-xs'}
            >
              <input
                type="radio"
                name={name}
                disabled={isLocked}
                checked={String(field.value) === value}
                onChange={() => field.set(value)}
              />
              {picture}
              {isLocked && (
                <Lock aria-hidden className="pointer-events-none absolute top-1 right-1 size-3 text-dim" />
              )}
              {text}
              {note && <span className="text-xs font-normal text-dim">{note}</span>}
            </label>
          ))}
        </div>
        {children}
      </div>
      <FieldError name={name} />
    </div>
  );
}

/** Put its `FieldError` near it. */
export function ToggleBox({ name, label, children }: Named & { children: ReactNode }): ReactElement {
  const { value, error, errorId, set } = useSetting(name);
  return (
    <label className="option flex-row gap-1.5 px-3">
      <input
        type="checkbox"
        aria-label={label}
        aria-invalid={Boolean(error)}
        aria-describedby={error && errorId}
        checked={value === true}
        onChange={(event) => set(String(event.target.checked))}
      />
      {children}
    </label>
  );
}

export function SeedField(): ReactElement {
  const { edit } = useSetupForm();
  const { text, error, errorId } = useSetting('seed');
  return (
    <div className="grid grid-cols-[6.5rem_1fr] items-center gap-x-3 gap-y-1">
      <label htmlFor="seed" className="text-sm leading-tight font-semibold">
        Seed{' '}
        <span aria-hidden className="block text-xs font-normal text-dim">
          fixes what comes
        </span>
      </label>
      <input
        id="seed"
        type="text"
        inputMode="numeric"
        autoComplete="off"
        placeholder="A new one every game"
        aria-invalid={Boolean(error)}
        aria-describedby={error && errorId}
        className="text-input"
        value={text}
        onChange={(event) => edit('seed', event.target.value.trim() || undefined)}
      />
      <FieldError name="seed" />
    </div>
  );
}
