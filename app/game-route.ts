import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { GameDefinition } from '@/game/engine/definition';
import { findGame } from '@/game/registry';
import { type CheckedQuery, checkQuery, readQuery } from '@/lib/formats/config-link';
import { setupOf } from '@/lib/formats/setup';
import { unfurl } from './unfurl';

export interface GameRoute {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[]>>;
}

export async function gameOfRoute({ params }: GameRoute): Promise<GameDefinition> {
  return findGame((await params).id.toLowerCase()) ?? notFound();
}

export async function queryOfRoute({ searchParams }: GameRoute): Promise<string> {
  const pairs = Object.entries(await searchParams).flatMap(([key, values]) =>
    [values].flat().map((value) => [key, value]),
  );
  return new URLSearchParams(pairs).toString();
}

export async function termsOfRoute(route: GameRoute): Promise<CheckedQuery> {
  const game = await gameOfRoute(route);
  return checkQuery(game, readQuery(game, await queryOfRoute(route)));
}

export async function unfurlConfig(route: GameRoute, kind: string = 'game'): Promise<Metadata> {
  const game = await gameOfRoute(route);
  const { name, seed, day } = setupOf(game, await termsOfRoute(route));
  const title = `${game.title}: ${name} ${kind}${seed === undefined || day !== undefined ? '' : `, seed ${seed}`}`;
  return unfurl(game, title, game.story);
}
