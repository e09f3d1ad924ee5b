import clsx from 'clsx';
import { useAtom } from 'jotai';
import { type ReactElement, useEffect } from 'react';
import { noticeAtom } from '@/lib/client/notices';

export function Notices(): ReactElement {
  const [notice, setNotice] = useAtom(noticeAtom);
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => setNotice(null), notice.action ? 12_000 : 2500 + notice.text.length * 50);
    return () => clearTimeout(timer);
  }, [notice, setNotice]);

  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-16 z-50 grid justify-items-center short:top-2"
    >
      {notice && (
        <div
          key={notice.text}
          className={clsx(
            'animate-(--rise) flex max-w-lg items-center gap-3 rounded-xl border bg-raised px-4 py-2 text-sm font-semibold wrap-anywhere shadow-xl',
            notice.tone === 'warning' ? 'border-danger' : 'border-accent/60',
          )}
        >
          {notice.text}
          {notice.action && (
            <button className="button pointer-events-auto shrink-0" onClick={notice.action.run}>
              {notice.action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
