import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { ChallengePage } from '@/components/shell/challenge/ChallengePage';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { findGame } from '@/game/registry';
import { setupOf } from '@/lib/formats/setup';
import { noSuchChallenge, openChallenge } from '@/lib/server/challenges/read';
import { CARD_SIZE } from './card-size';

interface Route {
  params: Promise<{ code: string }>;
}

/** Punctuation after a pasted link comes percent-encoded, and its digits are no part of the code. */
const open = cache((code: string) => openChallenge(code.replaceAll(/%[0-9a-f]{2}/gi, '')));

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  const challenge = await open((await params).code);
  const game = challenge && findGame(challenge.game);
  if (!challenge || !game) return { title: 'No such challenge' };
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
  if (!challenge) return <DeadEnd title="No such challenge">{noSuchChallenge().message}</DeadEnd>;
  return <ChallengePage challenge={challenge} />;
}
