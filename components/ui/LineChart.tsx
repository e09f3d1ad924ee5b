import type { ReactElement } from 'react';

interface Props {
  label: string;
  values: readonly number[];
  /** Captions for the two ends of the horizontal axis. */
  from: string;
  to: string;
  format(value: number): string;
}

/** Values at even steps, as a line over an area. */
export function LineChart({ label, values, from, to, format }: Props): ReactElement {
  const least = Math.min(0, ...values);
  const most = Math.max(...values);
  const y = (value: number): number => 97 - (94 * (value - least)) / (most - least || 1);
  const line = (values.length === 1 ? [...values, ...values] : values)
    .map((value, index, all) => `${(100 * index) / (all.length - 1)},${y(value)}`)
    .join(' ');
  return (
    <figure className="flex min-h-0 flex-1 flex-col gap-1 text-xs text-dim">
      <figcaption className="flex justify-between">
        <span className="eyebrow">{label}</span>
        <span>peak {format(most)}</span>
      </figcaption>
      <div className="relative min-h-12 flex-1 border-b border-line">
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="absolute size-full">
          <polygon points={`0,100 ${line} 100,100`} className="fill-accent/12" />
          <polyline
            points={line}
            className="fill-none stroke-accent"
            strokeWidth={2}
            strokeLinejoin="round"
            vectorEffect="non-scaling-stroke"
          />
        </svg>
      </div>
      <div className="flex justify-between">
        <span>{from}</span>
        <span>{to}</span>
      </div>
    </figure>
  );
}
