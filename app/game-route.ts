import { notFound } from 'next/navigation';
import type { GameDefinition } from '@/game/engine/definition';
import { findGame } from '@/game/registry';

export interface GameRoute {
  params: Promise<{ id: string }>;
}

export async function gameOfRoute({ params }: GameRoute): Promise<GameDefinition> {
  return findGame((await params).id.toLowerCase()) ?? notFound();
}
