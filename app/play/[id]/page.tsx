import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { type GameRoute, gameOfRoute, unfurlConfig } from '@/app/game-route';
import { PlayPage } from '@/components/shell/play/PlayPage';

export const generateMetadata = (route: GameRoute): Promise<Metadata> => unfurlConfig(route);

export default async function Play(route: GameRoute): Promise<ReactElement> {
  return <PlayPage id={(await gameOfRoute(route)).id} />;
}
