import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Mark } from './Mark';

interface Props {
  title: string;
  canRetry?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A whole page that says why there is nothing to show, and where to go. */
export function DeadEnd({ title, canRetry, actions, children }: Props): ReactElement {
  return (
    <main className="page flex flex-col items-center justify-center gap-4 text-center">
      <Mark className="size-16 rotate-150 opacity-60" />
      <h1 className="px-6 text-3xl">{title}</h1>
      <p className="max-w-md px-6 text-dim">{children}</p>
      <div className="flex flex-wrap justify-center gap-2">
        {actions}
        {canRetry && (
          <button className="button" onClick={() => location.reload()}>
            Try again
          </button>
        )}
        <Link href="/" className="button button-primary">
          Back to KuVid
        </Link>
      </div>
    </main>
  );
}
