import { Check, Link2, Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { onDemand } from './on-demand';

const Dialog = onDemand(async () => (await import('./Dialog')).Dialog);

interface Props {
  path: string;
  /** Lines that go before the link. With them, a phone opens its share sheet. */
  message?: string;
  /** Shows its icon alone in a small window. */
  isSmall?: boolean;
  isMain?: boolean;
  children: string;
}

export function CopyLink({ path, message, isSmall, isMain, children }: Props): ReactElement {
  const [state, setState] = useState<'ready' | 'copied' | 'refused'>('ready');
  const text = (): string => [message ?? [], new URL(path, location.origin).href].flat().join('\n');
  const copy = async (): Promise<void> => {
    try {
      if (message && 'share' in navigator && matchMedia('(pointer: coarse)').matches)
        return await navigator.share({ text: text() });
      await navigator.clipboard.writeText(text());
      setState('copied');
      setTimeout(() => setState('ready'), 2000);
    } catch (error) {
      // Plain-HTTP sites have no clipboard, and browsers may refuse it anywhere. Closing the share sheet is no fault.
      if ((error as Error).name !== 'AbortError') setState('refused');
    }
  };
  const Field = message ? 'textarea' : 'input';
  return (
    <>
      <button
        type="button"
        data-first={isMain || undefined}
        className={isMain ? 'button button-primary' : 'button'}
        onClick={copy}
      >
        {state === 'copied' ? (
          <Check className={isMain ? '' : 'text-accent'} />
        ) : message ? (
          <Share2 />
        ) : (
          <Link2 />
        )}
        <span aria-live="polite" className={isSmall ? 'compact:sr-only' : ''}>
          {state !== 'copied' ? children : message ? 'Copied' : 'Link copied'}
        </span>
      </button>
      {state === 'refused' && (
        <Dialog title={message ? 'Copy this' : 'Copy this link'} onClose={() => setState('ready')}>
          <Field
            type={message ? undefined : 'text'}
            readOnly
            data-first
            aria-label="Link"
            className={`text-input ${message ? 'h-32' : ''}`}
            value={text()}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
