import type { ReactElement } from 'react';

/** The site's emblem: a bent molecule. */
export function Mark({ className }: { className: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="6 8 52 48" className={`shrink-0 fill-accent ${className}`}>
      <path d="M17 43 32 25l15 18" className="fill-none stroke-dim" strokeWidth={4} />
      <circle cx={32} cy={25} r={11} />
      <circle cx={17} cy={43} r={7.5} />
      <circle cx={47} cy={43} r={7.5} />
    </svg>
  );
}
