import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Problem } from '@/components/ui/Problem';
import { choiceOf } from '@/lib/client/rooms/make-room';
import { SetupFormContext, formQueryOf } from '../build/setup-form';
import { MoreSettings } from '../build/MoreSettings';
import { useFormState } from '../build/use-form-state';
import { useView } from '../view';
import { useRoom } from './use-room';

/** Building mode's settings, for the host. */
export function RulesDialog({ onClose }: { onClose(): void }): ReactElement {
  const { game, SettingsForm } = useView();
  const { room, send } = useRoom();
  const [editing] = useFormState(() => formQueryOf(game, room.terms));
  const [firstError] = Object.values(editing.errors);
  const choose = (): void => {
    send({ type: 'choose', choice: choiceOf(game, editing, room.terms.isTable) });
    onClose();
  };
  return (
    <Dialog title={`${game.title}’s rules`} onClose={onClose}>
      <SetupFormContext value={{ ...editing, isForRoom: true }}>
        <div className="grid gap-2">
          <SettingsForm />
          <MoreSettings />
          <Problem>{firstError}</Problem>
          <button className="button button-primary" disabled={Boolean(firstError)} onClick={choose}>
            Use these rules
          </button>
        </div>
      </SetupFormContext>
    </Dialog>
  );
}
