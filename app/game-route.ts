import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { GameDefinition } from '@/game/engine/definition';
import { findGame } from '@/game/registry';
import { type CheckedDraft, checkDraft, readQuery, rulesName } from '@/lib/formats/config-link';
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

export async function setupOfRoute(route: GameRoute): Promise<CheckedDraft> {
  const game = await gameOfRoute(route);
  return checkDraft(game, readQuery(game, await queryOfRoute(route)));
}

export async function unfurlConfig(route: GameRoute, kind: string = 'game'): Promise<Metadata> {
  const game = await gameOfRoute(route);
  const { config, seed } = await setupOfRoute(route);
  const title = `${game.title}: ${rulesName(game, config)} ${kind}${seed === undefined ? '' : `, seed ${seed}`}`;
  return unfurl(game, title, game.story);
}
