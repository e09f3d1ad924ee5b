import { type ReactElement, useState } from 'react';

export const LABEL = 'grid content-end gap-0.5 text-xs font-semibold text-dim *:text-ink';

interface Props {
  label: string;
  /** As it is kept. */
  value: string;
  placeholder?: string;
  maxLength?: number;
  isNumber?: boolean;
  className?: string;
  onType(text: string): void;
}

/** Shows what is typed until focus leaves it, since tidying text under the caret would move the caret. */
export function TypedField({
  label,
  value,
  placeholder,
  maxLength = 40,
  isNumber,
  className = '',
  onType,
}: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <label className={`${LABEL} ${className}`}>
      {label}
      <input
        type="text"
        autoComplete="off"
        maxLength={maxLength}
        inputMode={isNumber ? 'numeric' : undefined}
        onFocus={({ target }) => isNumber && target.select()}
        className="text-input"
        placeholder={placeholder}
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          onType(target.value);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
