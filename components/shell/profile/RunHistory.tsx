import { CirclePlay } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import type { GameDefinition } from '@/game/engine/definition';
import type { StoredRun } from '@/lib/client/storage/schema';
import { titleOfDaily } from '@/lib/formats/daily';
import { describeRace } from '@/lib/formats/race-words';
import { WHY_A_COPY_IS_UNRANKED } from '@/lib/formats/runs';
import { setupOf } from '@/lib/formats/setup';
import { formatMoment, formatTicks } from '@/lib/formats/time';
import { replayLink } from '../replay/links';
import { SyncBadge } from '../saves/SyncBadge';

const PAGE = 10;

function nameOfRun(game: GameDefinition, run: StoredRun): string {
  const { name, day, level, isBuilt } = setupOf(game, run);
  if (day !== undefined) return titleOfDaily(day);
  return (level || isBuilt) && !run.ranked ? `${name}, lost` : name;
}

export function RunHistory({ games, runs }: { games: GameDefinition[]; runs: StoredRun[] }): ReactElement {
  const [count, setCount] = useState(PAGE);
  if (runs.length === 0)
    return <p className="empty">Each game that you finish appears here, with its replay.</p>;
  return (
    <>
      <ul className="divide-y divide-line/50">
        {runs.slice(0, count).map((run) => {
          const game = games.find(({ id }) => id === run.game);
          if (!game) return null;
          return (
            <li key={run.id} className="flex items-center gap-3 py-1.5">
              <span className="min-w-16 text-right font-display text-lg font-bold">
                {run.race?.isScoreUnknown ? '–' : game.formatScore(run.score)}
              </span>
              <div className="min-w-0 flex-1 text-sm">
                <div className="flex flex-wrap items-center gap-x-3 font-semibold">
                  {game.title} · {run.race ? describeRace(game, run.config, run.race) : nameOfRun(game, run)}{' '}
                  <SyncBadge item={run} />
                </div>
                <div className="text-xs text-dim">
                  {formatTicks(run.ticks)} · {formatMoment(run.finishedAt)}
                  {run.isCopy && run.ranked && <span className="block">{WHY_A_COPY_IS_UNRANKED}</span>}
                  {run.refusal && <span className="block text-warning">{run.refusal}</span>}
                </div>
              </div>
              <Link href={replayLink(run.id, '/profile')} prefetch={false} className="button">
                <CirclePlay />
                <span className="max-sm:sr-only">Replay</span>
              </Link>
            </li>
          );
        })}
      </ul>
      {runs.length > count && (
        <button className="button" onClick={() => setCount(count + 2 * PAGE)}>
          Show older runs
        </button>
      )}
    </>
  );
}
