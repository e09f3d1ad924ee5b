import { Trophy } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useMemo, useState } from 'react';
import { LineChart } from '@/components/ui/LineChart';
import type { GameDefinition } from '@/game/engine/definition';
import type { RunSummary } from '@/lib/formats/api';
import { byRules } from '@/lib/formats/by-rules';
import { linkTo } from '@/lib/formats/config-link';
import { boardKey } from '@/lib/formats/runs';
import { setupOf } from '@/lib/formats/setup';
import { formatDay } from '@/lib/formats/time';

interface Board {
  key: string;
  game: GameDefinition;
  /** Oldest first. */
  runs: [RunSummary, ...RunSummary[]];
}

function boardsOf(games: GameDefinition[], newestFirst: RunSummary[]): Board[] {
  const boards = new Map<string, Board>();
  for (const alike of byRules(newestFirst.filter(({ ranked }) => ranked))) {
    const game = games.find(({ id }) => id === alike[0].game);
    if (!game) continue;
    const key = boardKey(game, alike[0]);
    boards.set(key, { key, game, runs: [...alike, ...(boards.get(key)?.runs ?? [])] });
  }
  for (const { runs } of boards.values()) runs.sort((a, b) => a.finishedAt - b.finishedAt);
  return [...boards.values()];
}

/** The best score by each set of rules, and a chart of all scores by the chosen one. */
export function Bests({ games, runs }: { games: GameDefinition[]; runs: RunSummary[] }): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const boards = useMemo(() => boardsOf(games, runs), [games, runs]);
  const shown = boards.find(({ key }) => key === chosen) ?? boards[0];
  if (!shown) return <p className="empty">Finish a game to set a personal best.</p>;
  const scores = shown.runs.map(({ score }) => score);

  return (
    <>
      <ul className="-m-1 grid max-h-52 grid-cols-1 gap-1.5 overflow-y-auto p-1">
        {boards.map(({ key, game, runs: own }) => {
          const [{ rulesVersion, config }] = own;
          const older = rulesVersion < game.rulesVersion ? ` (rules ${rulesVersion})` : '';
          const name = `${game.title} · ${setupOf(game, { rulesVersion, config }).name}${older}`;
          return (
            <li key={key} className="flex gap-1">
              <button
                aria-pressed={key === shown.key}
                className="option flex-1 flex-row justify-between gap-3 px-3 text-left"
                onClick={() => setChosen(key)}
              >
                <span>
                  {name}{' '}
                  <span className="font-normal text-dim">
                    {own.length} {own.length === 1 ? 'run' : 'runs'}
                  </span>
                </span>{' '}
                <span className="font-display text-lg">
                  {game.formatScore(Math.max(...own.map(({ score }) => score)))}
                </span>
              </button>
              <Link
                aria-label={`Leaderboard of ${name}`}
                href={linkTo('leaderboard', game, { rulesVersion, config })}
                prefetch={false}
                className="button button-quiet px-0"
              >
                <Trophy />
              </Link>
            </li>
          );
        })}
      </ul>
      <div className="flex h-40">
        <LineChart
          label="Scores over time"
          values={scores}
          from={formatDay(shown.runs[0].finishedAt)}
          to={formatDay(Math.max(...shown.runs.map(({ finishedAt }) => finishedAt)))}
          format={shown.game.formatScore}
        />
      </div>
    </>
  );
}
