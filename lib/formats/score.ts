import type { GameDefinition } from '@/game/engine/definition';

/** How far apart two scores are as they are shown, so that the three figures add up for whoever reads them. */
export function formatGap({ formatScore }: GameDefinition, one: number, other: number): string {
  const shown = (score: number): number => Number(formatScore(score).replaceAll(',', '').replace('−', '-'));
  return formatScore(Math.abs(shown(one) - shown(other)));
}
