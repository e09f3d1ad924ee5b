import type { ReactElement } from 'react';
import { Mark } from './Mark';

export function Loading({ share }: { share?: number }): ReactElement {
  return (
    <div
      role="status"
      className="page fixed inset-0 z-30 flex flex-col items-center justify-center gap-4 bg-night"
    >
      <Mark className="size-14 motion-safe:animate-pulse" />
      <span className="eyebrow">Loading{share === undefined ? '' : ` ${Math.round(share * 100)} %`}</span>
    </div>
  );
}
