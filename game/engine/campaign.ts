/** A game with a campaign plays its levels as the config `{level: n}`, from 1. It ranks only a level that is won. */
export interface CampaignLevel {
  name: string;
  /** From 0. */
  chapter: number;
  /** A sentence that says how it is won. */
  goal: string;
  /** The scores for the second star and the third. Winning earns the first. */
  stars: readonly [two: number, three: number];
}

/** 0 outside a campaign. */
export function levelNumberOf(config: Record<string, unknown>): number {
  return Number(config.level ?? 0);
}

export function starsOf(
  { stars }: CampaignLevel,
  { ranked, score }: { ranked: boolean; score: number },
): number {
  return ranked ? 1 + stars.filter((mark) => score >= mark).length : 0;
}
