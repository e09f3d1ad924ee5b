import { Drama, Lock, Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRoom } from './use-room';

/** What a host of many needs, and one of a few friends need not see. */
export function HostTools(): ReactElement {
  const { room, send, isBigScreen, setBigScreen } = useRoom();
  const { isLocked = false, hasMadeUpNames = false } = room;
  return (
    <div
      role="group"
      aria-label="Host’s tools"
      className="flex flex-wrap gap-1.5 *:flex-1 *:whitespace-nowrap"
    >
      {!isBigScreen && (
        <button className="button" onClick={() => setBigScreen(true)}>
          <Presentation /> Big screen
        </button>
      )}
      <button
        className="option flex-row gap-2 px-3"
        aria-pressed={isLocked}
        onClick={() => send({ type: 'lock', isOn: !isLocked })}
      >
        <Lock className="size-5" /> Lock the room
      </button>
      <button
        className="option flex-row gap-2 px-3"
        aria-pressed={hasMadeUpNames}
        onClick={() => send({ type: 'make-up-names', isOn: !hasMadeUpNames })}
      >
        <Drama className="size-5" /> Made-up names
      </button>
    </div>
  );
}
