import clsx from 'clsx';
import type { ReactElement } from 'react';

const STEPS = [
  { order: 'order-2', step: 'h-16 bg-[#ffd166]' },
  { order: 'order-1', step: 'h-12 bg-[#cfd8e6]' },
  { order: 'order-3', step: 'h-9 bg-[#dd9a62]' },
];

interface Props {
  title: string;
  players: readonly { name: string; points: number }[];
}

export function Podium({ title, players }: Props): ReactElement {
  const best = players
    .filter(({ points }) => points > 0)
    .sort((one, other) => other.points - one.points)
    .slice(0, STEPS.length);
  return (
    <div className="grid content-start gap-2">
      <h2 className="eyebrow text-center">{title}</h2>
      <ol aria-label="Podium" className="flex items-end justify-center gap-1.5">
        {best.map(({ name, points }, index) => (
          <li key={index} className={clsx('w-1/3 min-w-0 animate-(--rise) text-center', STEPS[index]?.order)}>
            <bdi className="block truncate text-sm font-semibold">{name}</bdi>{' '}
            <span
              className={clsx(
                'grid place-items-center rounded-t-lg font-display text-xl font-extrabold text-night',
                STEPS[best.findIndex((each) => each.points === points)]?.step,
              )}
            >
              {points}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
