import { BadgeCheck, Trophy } from 'lucide-react';
import Link from 'next/link';
import { type CSSProperties, type ReactElement, type ReactNode, useMemo } from 'react';
import { MedalIcon, Stars } from '@/components/ui/Awards';
import type { KeptRun } from '@/lib/client/storage/runs';
import { marksOf } from '@/lib/formats/awards';
import { counted } from '@/lib/formats/plural';
import { formatGap } from '@/lib/formats/score';
import type { Setup } from '@/lib/formats/setup';
import { type Achievement, achievementsOf } from '../profile/achievements';
import { replayLink } from '../replay/links';
import { useGames, useRuns } from '../use-runs';
import { useView } from '../view';

/** Those that this run completed. */
function useAchieved(runId: string | undefined): Achievement[] {
  const [runs, games] = [useRuns(), useGames()];
  return useMemo(() => {
    const index = runs?.findIndex(({ id }) => id === runId) ?? -1;
    if (!runs || !games || index < 0) return [];
    const doneBy = (from: number): Achievement[] =>
      achievementsOf(games, runs.slice(from)).filter(({ count, goal }) => count >= goal);
    const before = doneBy(index + 1).map(({ name }) => name);
    return doneBy(index).filter(({ name }) => !before.includes(name));
  }, [runs, games, runId]);
}

interface Props {
  setup: Setup;
  score: number;
  /** A game that is not ranked, such as a level that is lost, earns nothing for its score. */
  isRanked: boolean;
  hasBeatenAuthor: boolean;
  run?: KeptRun | null;
  /** The address of the results. */
  here: string;
}

/** What a run has earned, one after another and each by name, and then how far off the next mark was. */
export function Awards({ setup, score, isRanked, hasBeatenAuthor, run, here }: Props): ReactElement {
  const { game } = useView();
  const marks = isRanked || setup.level ? marksOf(game, setup) : [];
  const reached = isRanked ? marks.filter((mark) => score >= mark.score) : [];
  const [top, next] = [reached.at(-1), marks[reached.length]];
  const best = run?.previousBest;
  const icon = 'size-6 shrink-0';

  const earned: [key: string, icon: ReactNode, words: string][] = [];
  if (top?.medal)
    earned.push(['medal', <MedalIcon key="" medal={top.medal} className="size-8" />, `${top.name} medal`]);
  if (hasBeatenAuthor)
    earned.push(['author', <MedalIcon key="" medal="gold" className="size-8" />, 'Author’s medal']);
  if (isRanked && typeof best === 'number' && score > best)
    earned.push([
      'best',
      <Trophy key="" aria-hidden className={`${icon} text-accent`} />,
      `New best, up from ${game.formatScore(best)}`,
    ]);
  if (isRanked && best === null && score > 0 && !setup.level)
    earned.push([
      'best',
      <Trophy key="" aria-hidden className={`${icon} text-accent`} />,
      'Your first personal best',
    ]);
  for (const { name, how } of useAchieved(run?.id))
    earned.push([
      name,
      <BadgeCheck key="" aria-hidden className={`${icon} text-shield`} />,
      `${name}: ${how}`,
    ]);

  return (
    <>
      {setup.level && isRanked && (
        <div className="result-stars grid justify-items-center font-display font-bold">
          <Stars count={reached.length + 1} className="size-14 short:size-8" />
          <span aria-hidden>{counted(reached.length + 1, 'star')}</span>
        </div>
      )}
      <ul
        aria-label="Earned"
        aria-live="polite"
        className="flex flex-wrap justify-center gap-1.5 empty:hidden"
      >
        {earned.map(([key, picture, words], order) => (
          <li key={key} style={{ '--order': order } as CSSProperties} className="result-award">
            {picture} {words}
          </li>
        ))}
      </ul>
      {next && (
        <p className="text-sm text-dim">
          {isRanked && `${formatGap(game, next.score, score)} short of ${next.name}. `}
          <Link className="link whitespace-nowrap" prefetch={false} href={replayLink(next.solution, here)}>
            Watch a bot do it
          </Link>
        </p>
      )}
      {isRanked && typeof best === 'number' && score <= best && (
        <p className="text-sm text-dim">Your best is {game.formatScore(best)}</p>
      )}
    </>
  );
}
