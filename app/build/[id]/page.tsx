import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { type GameRoute, gameOfRoute, unfurlConfig } from '@/app/game-route';
import { BuildPage } from '@/components/shell/build/BuildPage';

export const generateMetadata = (route: GameRoute): Promise<Metadata> => unfurlConfig(route);

export default async function Build(route: GameRoute): Promise<ReactElement> {
  return <BuildPage id={(await gameOfRoute(route)).id} />;
}
