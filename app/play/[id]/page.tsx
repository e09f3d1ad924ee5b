import type { ReactElement } from 'react';
import { type GameRoute, gameOfRoute } from '@/app/game-route';
import { PlayPage } from '@/components/shell/play/PlayPage';

export default async function Play(route: GameRoute): Promise<ReactElement> {
  return <PlayPage id={(await gameOfRoute(route)).id} />;
}
