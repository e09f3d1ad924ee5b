import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { unfurl } from '@/app/unfurl';
import { LevelPage } from '@/components/shell/gallery/LevelPage';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { findGame } from '@/game/registry';
import { CARD_SIZE } from '@/lib/formats/challenges';
import { pageData } from '@/lib/server/page-data';

interface Route {
  params: Promise<{ code: string }>;
}

/** Punctuation after a pasted link comes percent-encoded, and its digits are no part of the code. */
const find = cache((code: string) => pageData.findLevel(code.replaceAll(/%[0-9a-f]{2}/gi, '')));

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  const level = await find((await params).code);
  const game = 'game' in level && findGame(level.game);
  if (!game) return { title: 'Level' };
  const card = game.sketchOf?.(level.config) && { path: `/level/${level.code}/card`, ...CARD_SIZE };
  return unfurl(
    game,
    `${level.title}, by ${level.author}`,
    `A level for ${game.title}. Can you beat ${game.formatScore(level.score)}?`,
    card,
  );
}

export default async function Level({ params }: Route): Promise<ReactElement> {
  const level = await find((await params).code);
  if ('game' in level) return <LevelPage level={level} />;
  return (
    <DeadEnd title={level.status === 404 ? 'No such level' : 'Try again in a moment'}>
      {level.message}
    </DeadEnd>
  );
}
