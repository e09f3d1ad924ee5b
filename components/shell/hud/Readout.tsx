import type { ReactElement } from 'react';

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
