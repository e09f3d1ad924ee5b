import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

export function Problem({ id, children }: { id?: string; children?: string }): ReactElement | null {
  if (!children) return null;
  return (
    <p
      id={id}
      role="alert"
      className="col-span-full flex gap-1.5 text-sm font-semibold wrap-anywhere text-danger"
    >
      <CircleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      {children}
    </p>
  );
}
