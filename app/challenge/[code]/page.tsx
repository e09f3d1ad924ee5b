import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { ChallengePage } from '@/components/shell/challenge/ChallengePage';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { findGame } from '@/game/registry';
import { CARD_SIZE } from '@/lib/formats/challenges';
import { setupOf } from '@/lib/formats/setup';
import { pageData } from '@/lib/server/page-data';

interface Route {
  params: Promise<{ code: string }>;
}

/** Punctuation after a pasted link comes percent-encoded, and its digits are no part of the code. */
const open = cache((code: string) => pageData.openChallenge(code.replaceAll(/%[0-9a-f]{2}/gi, '')));

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  const challenge = await open((await params).code);
  const game = 'game' in challenge && findGame(challenge.game);
  if (!game) return { title: 'Challenge' };
  const title = `${challenge.name} scored ${game.formatScore(challenge.score)} in ${game.title}`;
  const card = { path: `/challenge/${challenge.code}/card`, ...CARD_SIZE };
  return unfurl(
    game,
    title,
    `${setupOf(game, challenge).name}. Play the same game beside their ghost, and beat it.`,
    card,
  );
}

export default async function Challenge({ params }: Route): Promise<ReactElement> {
  const challenge = await open((await params).code);
  if ('game' in challenge) return <ChallengePage challenge={challenge} />;
  return (
    <DeadEnd title={challenge.status === 404 ? 'No such challenge' : 'Try again in a moment'}>
      {challenge.message}
    </DeadEnd>
  );
}
