import type { ReactElement, ReactNode } from 'react';

/** A figure that pops when it changes. */
export function Count({
  value,
  className = '',
}: {
  value: string | number;
  className?: string;
}): ReactElement {
  return (
    <span key={value} className={`inline-block animate-(--pop) font-display font-bold ${className}`}>
      {value}
    </span>
  );
}

interface Props {
  label: string;
  value: string | number;
  className?: string;
}

export function Readout({ label, value, className = '' }: Props): ReactElement {
  return (
    <div role="img" aria-label={`${label}: ${value}`} className="text-center leading-none">
      <div className="eyebrow text-[11px] whitespace-nowrap compact:tracking-normal compact:normal-case">
        {label}
      </div>
      <div
        className={`font-display text-2xl leading-none font-bold compact:text-lg compact:leading-none ${className}`}
      >
        {value}
      </div>
    </div>
  );
}

interface MeterProps {
  label: string;
  value: number;
  max: number;
  className?: string;
  /** How it looks. */
  children: ReactNode;
}

export function Meter({ label, value, max, className, children }: MeterProps): ReactElement {
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      className={className}
    >
      {children}
    </div>
  );
}
