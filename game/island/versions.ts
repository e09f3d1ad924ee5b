/** What differs between rules versions, beside the forts. */
export interface Rules {
  /** Whether computers read the cards. */
  hasTactics: boolean;
  /** If home towns are forts: the garrison of one that has no player. */
  homeGuard: number[] | null;
  /** A win's bonus is this, divided by its seconds, times the share of attacks won. Without it, the seconds left. */
  paceBonus: number | null;
}

export const PACE_BONUS = 100_000;

export function rulesIn(version: number): Rules {
  return version === 1
    ? { hasTactics: false, homeGuard: null, paceBonus: null }
    : { hasTactics: true, homeGuard: [6, 7], paceBonus: PACE_BONUS };
}
