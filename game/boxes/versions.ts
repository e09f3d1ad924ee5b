/** What differs between rules versions. */
export interface Rules {
  hasUpkeep: boolean;
  /** Damage is multiplied by this against a box's prey, and divided by it the other way round. */
  preyFactor: number;
  /** Whether a population limit that has been set counts all armies together. */
  hasCommonLimit: boolean;
  /** What happens once a player has no box and may spawn no more. */
  whenSpent: 'lose' | 'wait';
  /** Whether the battle has a time limit, which stands still while the battle is stopped. */
  hasBattleClock: boolean;
  /** What each kill of a winning lead adds to the score: a lone human's, and otherwise anyone's. */
  leadPoints: { lone: number; others: number };
}

export const LEAD_POINTS = 5;

export function rulesIn(version: number): Rules {
  return version === 1
    ? {
        hasUpkeep: false,
        preyFactor: 1,
        hasCommonLimit: false,
        whenSpent: 'lose',
        hasBattleClock: false,
        leadPoints: { lone: 0, others: 0 },
      }
    : {
        hasUpkeep: true,
        preyFactor: 2,
        hasCommonLimit: true,
        whenSpent: 'wait',
        hasBattleClock: true,
        leadPoints: version === 2 ? { lone: 1, others: 0 } : { lone: LEAD_POINTS, others: LEAD_POINTS },
      };
}
