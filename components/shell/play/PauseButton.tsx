import { Pause } from 'lucide-react';
import type { ReactElement } from 'react';
import { KeyHint } from '../KeyHint';

export function PauseButton({ onPause }: { onPause(): void }): ReactElement {
  return (
    <button
      className="button shrink-0 px-2.5"
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPause}
      // While another finger is down, a tap makes no click.
      onPointerUp={(event) => !event.isPrimary && onPause()}
    >
      <Pause fill="currentColor" />
      <span className="sr-only">Pause</span>
      <KeyHint action="pause" className="compact:hidden" />
    </button>
  );
}
