import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { type GameRoute, gameOfRoute } from '@/app/game-route';
import { TutorialPage } from '@/components/shell/tutorial/TutorialPage';

export const metadata: Metadata = { title: 'Tutorial' };

export default async function Learn(route: GameRoute): Promise<ReactElement> {
  return <TutorialPage id={(await gameOfRoute(route)).id} />;
}
