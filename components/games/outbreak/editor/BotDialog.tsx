import { type ReactElement, useCallback, useState } from 'react';
import { Preview } from '@/components/shell/build/Preview';
import { useView } from '@/components/shell/view';
import { Dialog } from '@/components/ui/Dialog';
import { withCommas } from '@/game/engine/math';
import type { Playthrough } from '@/game/engine/playthrough';
import type { State } from '@/game/outbreak/state';
import type { Terms } from '@/lib/formats/config-link';
import { counted } from '@/lib/formats/plural';
import { describeLoss } from '../outcome';

export function BotDialog({ terms, onClose }: { terms: Terms; onClose(): void }): ReactElement {
  const [verdict, setVerdict] = useState('It plays as a regular player might, and tries again each time.');
  const judge = useCallback((played: Playthrough) => {
    const state = played.state as State;
    const loss = describeLoss(state);
    setVerdict(
      loss
        ? `Its last try was lost. ${loss}.`
        : `Its last try won in ${counted(state.tally.shots, 'shot')}, with ${withCommas(state.score)}.`,
    );
  }, []);
  return (
    <Dialog title="A bot tries it" onClose={onClose}>
      <div className="h-[min(60dvh,36rem)] overflow-clip rounded-xl">
        <Preview view={useView()} {...terms} onOver={judge} />
      </div>
      <p role="status" className="mt-2 text-sm">
        {verdict}
      </p>
    </Dialog>
  );
}
