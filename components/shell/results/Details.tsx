import { CirclePlay, Download } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { LineChart } from '@/components/ui/LineChart';
import type { Ghost } from '@/lib/client/match/ghost';
import { downloadSave } from '@/lib/client/save-file';
import { formatTicks } from '@/lib/formats/time';
import { BothScores } from '../ghost/HeadToHead';
import type { Session } from '../play/session';
import { replayLink } from '../replay/links';
import { useView } from '../view';

interface Props {
  session: Session;
  ghost?: Ghost;
  runId?: string;
  /** The address of the results. */
  here: string;
  /** More buttons. */
  children: ReactNode;
}

/** How a score adds up, its chart, and the lesser things to do with a run. */
export function Details({ session, ghost, runId, here, children }: Props): ReactElement {
  const { game, Summary } = useView();
  const { playthrough } = session.match.own;
  const { state, ticks, scores } = playthrough;
  const score = playthrough.game.score(state);
  return (
    <section aria-label="Details" className="grid grid-cols-1 gap-3 text-left sm:grid-cols-2 sm:gap-x-8">
      <div className="col-span-full flex flex-wrap gap-1.5 *:grow *:px-2.5">
        {runId && (
          <Link className="button" href={replayLink(runId, here)}>
            <CirclePlay /> Replay
          </Link>
        )}
        {children}
        {!session.setup.isPractice && (
          <button
            className="button"
            onClick={() => downloadSave(`${game.title} ${game.formatScore(score)}`, session.keeper.record())}
          >
            <Download /> Download
          </button>
        )}
      </div>
      <Summary />
      <div className="flex min-h-40 flex-col">
        {ghost ? (
          <BothScores ghost={ghost} />
        ) : (
          <LineChart
            label="Score over time"
            values={[...scores, score]}
            from="0:00"
            to={formatTicks(ticks)}
            format={game.formatScore}
          />
        )}
      </div>
    </section>
  );
}
