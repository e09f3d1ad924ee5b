import { type ReactElement, useRef, useState } from 'react';
import { isRefusal } from '@/game/engine/definition';
import { useEvents } from '../field';

/** Says, over the field, why the last command was refused. */
export function RefusalHint(): ReactElement {
  const [reason, setReason] = useState<string>();
  // A held key is refused again and again, which keeps the hint up and renders nothing.
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEvents((event) => {
    if (!isRefusal(event)) return;
    if (event.reason !== reason) setReason(event.reason);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setReason(undefined), 2400);
  });
  return (
    <div role="status" className="pointer-events-none absolute inset-x-2 top-[58%] text-center">
      {reason && (
        <span className="inline-block rounded-2xl border border-line bg-night/90 px-3 py-1 text-sm font-semibold compact:text-xs">
          {reason}
        </span>
      )}
    </div>
  );
}
