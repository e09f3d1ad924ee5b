import type { ReactElement, ReactNode } from 'react';
import { LABEL, TypedField } from '@/components/ui/TypedField';
import { clamp } from '@/game/engine/math';
import { plainText } from '@/lib/formats/typed';

/** Whole numbers as they are typed, with anything between them. */
export const numbersIn = (typed: string): number[] => (plainText(typed).match(/\d{1,4}/g) ?? []).map(Number);

interface NumberProps {
  label: string;
  value: number | undefined;
  range: [least: number, most: number];
  /** What an empty field means, where it may be empty. */
  none?: string;
  onChange(value: number | undefined): void;
}

export function NumberField({ label, value, range, none, onChange }: NumberProps): ReactElement {
  const type = (text: string): void => {
    const [number] = numbersIn(text);
    if (number !== undefined || none) onChange(number === undefined ? number : clamp(number, ...range));
  };
  return (
    <TypedField
      isNumber
      label={label}
      value={String(value ?? '')}
      placeholder={none}
      maxLength={4}
      onType={type}
    />
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: [value: Value, name: string][];
  onChange(value: Value): void;
}

export function SelectField<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SelectProps<Value>): ReactElement {
  return (
    <label className={LABEL}>
      {label}
      <select
        className="text-input px-1 text-sm"
        value={value}
        onChange={({ target }) => onChange(target.value as Value)}
      >
        {options.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CheckField({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): ReactElement {
  return (
    <label className="option self-end">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="card grid grid-cols-3 gap-1.5 p-3">
      <h2 className="col-span-full">{title}</h2>
      {children}
    </section>
  );
}

interface TabsProps {
  noun: string;
  count: number;
  chosen: number;
  most: number;
  onChoose(index: number): void;
  onRemove?(): void;
}

/** One of several, by number. Choosing the one past the last adds it. */
export function Numbered({ noun, count, chosen, most, onChoose, onRemove }: TabsProps): ReactElement {
  return (
    <div className="col-span-full flex flex-wrap gap-1">
      {Array.from({ length: Math.min(most, count + 1) }, (_, index) => (
        <button
          key={index}
          className="option"
          aria-label={index < count ? `${noun} ${index + 1}` : `New ${noun.toLowerCase()}`}
          aria-pressed={index === chosen}
          onClick={({ detail }) => detail < 2 && onChoose(index)}
        >
          {index < count ? index + 1 : 'New'}
        </button>
      ))}
      {onRemove && (
        <button
          aria-label={`Remove this ${noun.toLowerCase()}`}
          className="button button-quiet ml-auto"
          onClick={({ detail }) => detail < 2 && onRemove()}
        >
          Remove
        </button>
      )}
    </div>
  );
}
