import type { ReactElement, ReactNode } from 'react';

/** A line over the field. */
export function Note({ className, children }: { className: string; children: ReactNode }): ReactElement {
  return (
    <p
      className={`pointer-events-none absolute inset-x-2 mx-auto w-fit rounded-2xl bg-night/90 px-3 py-1 text-center font-semibold ${className}`}
    >
      {children}
    </p>
  );
}
