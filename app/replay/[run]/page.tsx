import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { ReplayPage } from '@/components/shell/replay/ReplayPage';
import { findGame } from '@/game/registry';
import { describeRace } from '@/lib/formats/race-words';
import { setupOf } from '@/lib/formats/setup';
import { formatTicks } from '@/lib/formats/time';
import { pageData } from '@/lib/server/page-data';

interface Route {
  params: Promise<{ run: string }>;
}

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  // A guest's run is in their browser alone, so the page opens even if the server has none.
  const run = await pageData.findRun((await params).run).catch(() => undefined);
  const game = run && findGame(run.game);
  if (!run || !game) return { title: 'Replay' };
  if (run.race)
    return unfurl(
      game,
      `${run.player} in ${game.title}: ${describeRace(game, run.config, run.race)}`,
      'Watch every player.',
    );
  return unfurl(
    game,
    `${run.player} scored ${game.formatScore(run.score)} in ${game.title}`,
    `Watch this ${setupOf(game, run).name} game (${formatTicks(run.ticks)}), then try to beat it.`,
  );
}

export default async function Replay({ params }: Route): Promise<ReactElement> {
  return <ReplayPage key={(await params).run} />;
}
