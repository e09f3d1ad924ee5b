import type { ReactElement } from 'react';

interface Props {
  label: string;
  values: readonly number[];
  /** A second line, dashed, at the same steps. */
  rival?: readonly number[];
  /** Captions for the two ends of the horizontal axis. */
  from: string;
  to: string;
  format(value: number): string;
}

/** Values at even steps, as a line over an area. */
export function LineChart({ label, values, rival = [], from, to, format }: Props): ReactElement {
  const least = Math.min(0, ...values, ...rival);
  const most = Math.max(...values, ...rival);
  const steps = Math.max(values.length, rival.length, 2) - 1;
  const y = (value: number): number => 97 - (94 * (value - least)) / (most - least || 1);
  const lineOf = (all: readonly number[]): string =>
    (all.length === 1 ? [...all, ...all] : all)
      .map((value, index) => `${(100 * index) / steps},${y(value)}`)
      .join(' ');
  const line = lineOf(values);
  return (
    <figure className="flex min-h-0 flex-1 flex-col gap-1 text-xs text-dim">
      <figcaption className="flex justify-between">
        <span className="eyebrow">{label}</span>
        <span>peak {format(most)}</span>
      </figcaption>
      <div className="relative min-h-12 flex-1 border-b border-line">
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="absolute size-full">
          <polygon
            points={`0,100 ${line} ${(100 * Math.max(1, values.length - 1)) / steps},100`}
            className="fill-accent/12"
          />
          <polyline
            points={line}
            className="fill-none stroke-accent"
            strokeWidth={2}
            strokeLinejoin="round"
            vectorEffect="non-scaling-stroke"
          />
          {rival.length > 0 && (
            <polyline
              data-rival
              points={lineOf(rival)}
              className="fill-none stroke-warning"
              strokeWidth={2}
              strokeDasharray="5 4"
              vectorEffect="non-scaling-stroke"
            />
          )}
        </svg>
      </div>
      <div className="flex justify-between">
        <span>{from}</span>
        <span>{to}</span>
      </div>
    </figure>
  );
}
