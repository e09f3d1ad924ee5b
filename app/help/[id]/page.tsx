import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { type GameRoute, gameOfRoute } from '@/app/game-route';
import { unfurl } from '@/app/unfurl';
import { HelpPage } from '@/components/shell/help/HelpPage';

export async function generateMetadata(route: GameRoute): Promise<Metadata> {
  const game = await gameOfRoute(route);
  return unfurl(game, `How to play ${game.title}`, game.story);
}

export default async function Help(route: GameRoute): Promise<ReactElement> {
  return <HelpPage id={(await gameOfRoute(route)).id} />;
}
