import type { ReactElement } from 'react';
import { type GameRoute, gameOfRoute } from '@/app/game-route';
import { BuildPage } from '@/components/shell/build/BuildPage';

export default async function Build(route: GameRoute): Promise<ReactElement> {
  return <BuildPage id={(await gameOfRoute(route)).id} />;
}
