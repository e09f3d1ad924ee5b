import { type ReactElement, useEffect, useState } from 'react';
import { isRefusal } from '@/game/engine/definition';
import { useSeatEvents } from '../seat';

/** Says, over the field, why the last command was refused. */
export function RefusalHint(): ReactElement {
  const [refusal, setRefusal] = useState<{ reason: string }>();
  useSeatEvents((event) => isRefusal(event) && setRefusal(event));
  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), 2400);
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div role="status" className="pointer-events-none absolute inset-x-2 top-[58%] text-center">
      {refusal && (
        <span className="inline-block rounded-2xl border border-line bg-night/90 px-3 py-1 text-sm font-semibold compact:text-xs">
          {refusal.reason}
        </span>
      )}
    </div>
  );
}
