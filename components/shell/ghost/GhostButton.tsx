import { useAtomValue } from 'jotai';
import { Ghost as GhostIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeSettings, settingsAtom } from '@/lib/client/settings';
import { newSession, type Session } from '../play/session';
import { useRuns } from '../use-runs';
import { useView } from '../view';
import { useBestRun } from './use-ghost';

interface Props {
  session: Session;
  className?: string;
  onReplace(session: Session): void;
}

/** Starts the game again beside the player's best run of it, if they have one. */
export function RaceBestButton({ session, className = '', onReplace }: Props): ReactElement | null {
  const view = useView();
  const best = useBestRun(session, useRuns());
  if (!best || session.setup.ghost === best.id || session.setup.isPractice) return null;
  return (
    <button
      className={`button ${className}`}
      onClick={() => onReplace(newSession(view, { ...session.setup, ghost: best.id }))}
    >
      <GhostIcon />
      Race your best
    </button>
  );
}

export function HideGhostButton({ ghost }: { ghost: string }): ReactElement {
  const isHidden = useAtomValue(settingsAtom).hiddenGhost === ghost;
  return (
    <button
      className="button col-span-full"
      onClick={() => changeSettings({ hiddenGhost: isHidden ? '' : ghost })}
    >
      <GhostIcon />
      {isHidden ? 'Show the ghost' : 'Hide the ghost'}
    </button>
  );
}
