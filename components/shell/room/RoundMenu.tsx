import { Flag, Settings, Square } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import type { Message } from '@/lib/formats/rooms';
import { ControlList } from '../play/ControlList';
import { SettingsDialog } from '../settings/SettingsDialog';
import { LeaveButton } from './LeaveButton';
import { ReactionButtons } from './Reactions';
import { useRoom } from './use-room';

/** `isIn` is whether the player's own game is still going. */
export function RoundMenu({ isIn, onClose }: { isIn: boolean; onClose(): void }): ReactElement {
  const { isHost, send } = useRoom();
  const [showsSettings, setShowsSettings] = useState(false);
  const sendAndClose = (message: Message) => (): void => (send(message), onClose());
  if (showsSettings) return <SettingsDialog onClose={() => setShowsSettings(false)} />;
  return (
    <Dialog title="The round goes on" wide onClose={onClose}>
      <div className="grid gap-6 sm:grid-cols-[16rem_1fr] short:gap-4">
        <div className="grid content-start gap-1.5">
          <button data-first className="button button-primary" onClick={onClose}>
            Back to the round
          </button>
          <ReactionButtons />
          <button className="button" onClick={() => setShowsSettings(true)}>
            <Settings />
            Settings
          </button>
          {isIn && (
            <button className="button" onClick={sendAndClose({ type: 'give-up' })}>
              <Flag />
              Give up and watch
            </button>
          )}
          {isHost && (
            <button className="button" onClick={sendAndClose({ type: 'end' })}>
              <Square />
              End the round for everyone
            </button>
          )}
          <LeaveButton>{isIn ? 'Give up and leave' : 'Leave the room'}</LeaveButton>
        </div>
        <ControlList />
      </div>
    </Dialog>
  );
}
