import { Check, Link2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from './Dialog';

interface Props {
  path: string;
  /** Shows its icon alone in a small window. */
  isSmall?: boolean;
  children: string;
}

export function CopyLink({ path, isSmall, children }: Props): ReactElement {
  const [state, setState] = useState<'ready' | 'copied' | 'refused'>('ready');
  const url = (): string => new URL(path, location.origin).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url());
      setState('copied');
      setTimeout(() => setState('ready'), 2000);
    } catch {
      // Plain-HTTP sites have no clipboard, and browsers may refuse it anywhere.
      setState('refused');
    }
  };
  return (
    <>
      <button type="button" className="button" onClick={copy}>
        {state === 'copied' ? <Check className="text-accent" /> : <Link2 />}
        <span aria-live="polite" className={isSmall ? 'compact:sr-only' : ''}>
          {state === 'copied' ? 'Link copied' : children}
        </span>
      </button>
      {state === 'refused' && (
        <Dialog title="Copy this link" onClose={() => setState('ready')}>
          <input
            type="text"
            readOnly
            data-first
            aria-label="Link"
            className="text-input"
            value={url()}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
