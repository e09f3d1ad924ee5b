import { useAtomValue } from 'jotai';
import { FolderOpen, LogOut, Play, RotateCcw, Save, Settings } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useEffect, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Problem } from '@/components/ui/Problem';
import { type Loaded, loadRecording } from '@/lib/client/load-recording';
import { messageOf } from '@/lib/client/notices';
import { type Origin, originOf } from '@/lib/client/save-keeper';
import { storageChangesAtom } from '@/lib/client/storage/changes';
import type { StoredSave } from '@/lib/client/storage/schema';
import { readSave } from '@/lib/client/storage/saves';

import { HideGhostButton, RaceBestButton } from '../ghost/GhostButton';
import { KeyHint } from '../KeyHint';
import { ImportButton } from '../saves/ImportButton';
import { SaveForm } from '../saves/SaveForm';
import { SaveList } from '../saves/SaveList';
import { FullScreenButton } from '../settings/FullScreenButton';
import { SettingsDialog } from '../settings/SettingsDialog';
import { useView } from '../view';
import { ControlList } from './ControlList';
import { loadedSession, type Session } from './session';

import { wayOutOf } from './way-out';

export type MenuPage = 'main' | 'save' | 'load' | 'settings';

interface Props {
  page: MenuPage;
  session: Session;
  onOpen(page: MenuPage | null): void;
  onRestart(): void;
  onReplace(session: Session): void;
}

function LoadPage({ onReplace }: Pick<Props, 'onReplace'>): ReactElement {
  const view = useView();
  const [problem, setProblem] = useState<string>();
  const [share, setShare] = useState<number>();
  const take = (loaded: Loaded, origin: Origin): void => onReplace(loadedSession(view, loaded, origin));
  const load = async (save: StoredSave): Promise<void> => {
    try {
      const whole = await readSave(save);
      take(await loadRecording(view.game, whole.recording, setShare), originOf(whole));
    } catch (error) {
      setProblem(messageOf(error));
      setShare(undefined);
    }
  };
  if (share !== undefined)
    return <progress aria-label="Loading" value={share} className="w-full accent-accent" />;
  return (
    <>
      <SaveList games={[view.game]} onLoad={load} />
      <Problem>{problem}</Problem>
      <ImportButton onImport={(loaded, savedAs) => take(loaded, { savedAs })} />
    </>
  );
}

export function PauseMenu({ page, session, onOpen, onRestart, onReplace }: Props): ReactElement {
  const { game } = useView();
  const back = (): void => onOpen('main');
  const isShared = session.match.played.length > 1;
  const isUnstarted = isShared && session.match.own.playthrough.ticks === 0;
  const storageChanges = useAtomValue(storageChangesAtom);
  useEffect(() => void session.keeper.followSave(), [session, storageChanges]);

  if (page === 'settings') return <SettingsDialog onClose={back} />;
  if (page === 'save') {
    return (
      <Dialog key={page} title="Save game" onClose={back}>
        <SaveForm keeper={session.keeper} setup={session.setup} onSaved={back} />
      </Dialog>
    );
  }
  if (page === 'load') {
    return (
      <Dialog key={page} title="Load game" onClose={back}>
        <LoadPage onReplace={onReplace} />
      </Dialog>
    );
  }
  return (
    <Dialog key={page} title={isUnstarted ? 'Find your keys' : 'Paused'} wide onClose={() => onOpen(null)}>
      <div className="grid grid-cols-1 gap-6 sm:grid-cols-[16rem_1fr] short:gap-4">
        <div className="grid grid-cols-2 content-start gap-1.5">
          <button
            data-first
            className="button button-primary col-span-full min-h-13"
            onClick={() => onOpen(null)}
          >
            <Play fill="currentColor" />
            {isUnstarted ? 'Start' : 'Resume'} <KeyHint action="resume" />
          </button>
          <button className="button" onClick={() => onOpen('save')}>
            <Save />
            Save <KeyHint action="save" />
          </button>
          <button className="button" onClick={() => onOpen('load')}>
            <FolderOpen />
            Load <KeyHint action="load" />
          </button>
          <button className="button" onClick={() => onOpen('settings')}>
            <Settings />
            Settings
          </button>
          <FullScreenButton />
          <button className="button" onClick={onRestart}>
            <RotateCcw />
            Restart
          </button>
          <Link className="button" href={wayOutOf(game, session.setup).href}>
            <LogOut />
            Quit
          </Link>
          {session.setup.ghost ? (
            <HideGhostButton ghost={session.setup.ghost} />
          ) : (
            <RaceBestButton className="col-span-full" session={session} onReplace={onReplace} />
          )}
          {isShared && (
            <p className="col-span-full hidden text-sm text-warning fingers:block">
              This race needs a keyboard or two gamepads. On phones, play online.
            </p>
          )}
          {session.setup.isPractice && (
            <p className="col-span-full text-sm text-warning">
              This is practice, taken over from a replay. It earns nothing.
            </p>
          )}
        </div>
        <ControlList />
      </div>
    </Dialog>
  );
}
