import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { type GameRoute, gameOfRoute, queryOfRoute, termsOfRoute, unfurlConfig } from '@/app/game-route';
import { LeaderboardPage } from '@/components/shell/leaderboard/LeaderboardPage';

export const generateMetadata = (route: GameRoute): Promise<Metadata> => unfurlConfig(route, 'leaderboard');

export default async function Leaderboard(route: GameRoute): Promise<ReactElement> {
  const { id } = await gameOfRoute(route);
  const { errors, ...terms } = await termsOfRoute(route);
  if (Object.keys(errors).length > 0) redirect(`/build/${id}?${await queryOfRoute(route)}`);
  return <LeaderboardPage id={id} terms={terms} />;
}
